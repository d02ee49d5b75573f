from pathlib import Path

from support.manual import follow, promised_files

PAGE = Path(__file__).parents[2] / "docs/tutorial.md"


def test_the_tutorial(cardgen, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = PAGE.read_text("utf-8")
    assert follow(page, cardgen, monkeypatch)
    assert promised_files(page)
    assert [path for path in promised_files(page) if not Path(path).exists()] == []
