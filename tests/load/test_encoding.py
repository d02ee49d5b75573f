"""Files that are not UTF-8 keep their letters, and the user can name the encoding."""

import json

import pytest
from support.data import assert_fault, cards, load

POLISH = "Zażółć gęślą jaźń, żółty smok zadaje obrażenia"
WESTERN = ["Niño", "£2", "Forêt", "Crème", "Épée", "ÉPÉE", "¿Niño?", "Größe", "It’s “go” ×2 €5"]


def table(name, encoding):
    return f'Name,Count\r\n"{name}",2\r\n'.encode(encoding)


@pytest.mark.parametrize(
    ("name", "encoding", "called", "warns"),
    [
        *((name, "cp1252", "windows-1252", False) for name in WESTERN),
        (POLISH, "cp1250", "windows-1250", True),
        ("Нанесите два урона противнику", "cp1251", "windows-1251", True),
        ("相手に二点のダメージを与える", "cp932", "cp932", True),
        ("Épée", "utf-16", "utf-16", False),
        ("Épée", "utf-16-be", "utf-16-be", False),
    ],
)
def test_an_encoding_is_detected_and_named(project, name, encoding, called, warns):
    game, faults = load(project({"a.csv": table(name, encoding)}) / "a.csv")
    assert [card.name for card in game.cards] == [name]
    assert game.notes[0].lower() == f"a.csv: read as {called}"
    assert [fault.code for fault in faults] == ["ambiguous"] * warns


@pytest.mark.parametrize("file", ["a.csv", "a.json", "a.yaml"])
def test_the_flag_overrides_the_guess(project, cardgen, file):
    data = table("Koń", "cp1250") if file == "a.csv" else '[{"name": "Koń"}]'.encode("cp1250")
    folder = project({file: data, "cards.yaml": f"game: {{title: Żar}}\ncards: {file}"})
    for path in (folder / file, folder):
        result = cardgen("list", path, "--json", "--encoding", "cp1250")
        assert json.loads(result.stdout)[0]["name"] == "Koń"
        assert f"{file}: read as cp1250" in result.stderr
        assert "warning" not in result.stderr


def test_a_files_own_encoding_overrides_the_flag(project):
    text = "cards: {file: a.csv, encoding: mac-roman}"
    folder = project({"cards.yaml": text, "a.csv": table("Crème", "mac-roman")})
    assert cards(folder, "name", encoding="cp1250") == ["Crème"]


@pytest.mark.parametrize(
    ("saved", "named", "names", "codes"),
    [
        ("utf-8-sig", "cp1252", ["Crème"], []),
        ("utf-8", "cp1252", ["CrÃ¨me"], ["ambiguous"]),
        ("cp1252", "utf-8", [], ["unreadable-file"]),
    ],
)
def test_a_wrong_encoding_never_garbles_in_silence(project, saved, named, names, codes):
    game, faults = load(project({"a.csv": table("Crème", saved)}) / "a.csv", encoding=named)
    assert [card.name for card in game.cards] == names
    assert [fault.code for fault in faults] == codes


@pytest.mark.parametrize("name", ["klingon", "hex", "punycode"])
def test_an_unknown_encoding_is_refused(project, cardgen, name):
    text = f"cards: {{file: a.csv, encoding: »{name}}}"
    assert_fault(project, text, "bad-value", "an encoding", "windows-1252", {"a.csv": "Name\nA"})
    assert cardgen("list", "--encoding", name).exit_code == 2


@pytest.mark.parametrize(
    ("name", "encoding", "flags"),
    [(POLISH, "Windows-1250", []), ("Crème", "mac-roman", ["--encoding", "mac-roman"])],
)
def test_init_writes_the_encoding_down(project, cardgen, tmp_path, name, encoding, flags):
    sheet, new = project({"a.csv": table(name, encoding)}) / "a.csv", tmp_path / "new"
    assert cardgen("init", new, "--from", sheet, *flags).exit_code == 0
    assert f"encoding: {encoding}" in (new / "cards.yaml").read_text("utf-8")
    assert cards(new, "name") == [name]
