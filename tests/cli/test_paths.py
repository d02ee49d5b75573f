import pytest


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("build Harbour Lights.csv", 'in quotes, as in "Harbour Lights.csv".'),
        ("check crads.csv", "Did you mean 'cards.csv'?"),
        ("odds cards.csv ship", "Name the cards first, and then the path."),
        ("build nowhere/cards.csv", "does not exist.\n"),
    ],
)
def test_a_path_that_does_not_exist_gets_a_hint(cardgen, project, monkeypatch, typed, hint):
    monkeypatch.chdir(project({"Harbour Lights.csv": "", "cards.csv": ""}))
    result = cardgen(*typed.split())
    assert result.exit_code == 2 and hint in result.stderr
