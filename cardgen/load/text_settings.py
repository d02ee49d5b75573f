"""The `rich_text:` setting, which switches on tags, all icon names, curly quotes and hyphens.

It is off in a cards.yaml that lacks it, so that a project prints what it always printed.
"""

import re
from typing import NamedTuple

from cardgen.diagnostics import Report
from cardgen.load.languages import language
from cardgen.load.nodes import Entries, Node, text_of
from cardgen.load.project import Project
from cardgen.load.reader import Reader
from cardgen.load.section import Section, about, closed

KEYS = ("language", "quotes", "hyphens", "min_space")

_CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}")
_SAMPLED_CARDS, _SAMPLED_CHARACTERS = 60, 6000
_MIN_SPACE = 0.22  # In a narrower space, "Deal 1" reads as one word.
# Frequent words of each language. One that two languages share stands under both.
_COMMON_WORDS = {
    "en": "the of and you your to is for each with this that if when card draw may from a in on it "
    "no do all an at as one or",
    "de": "der die das und ein eine einen einem du ist nicht mit für von zu den dem wenn karte "
    "karten oder auf jede jeder deine ziehe in",
    "fr": "le la les un une des du de et vous votre vos est pour avec dans qui que carte cartes "
    "à si sur au chaque piochez en",
    "es": "el la los las un una de del y que con por para en es tu tus si carta cartas roba cada "
    "puedes a al no",
    "it": "il lo la gli le un una di del della e che con per è tuo tua se carta carte pesca ogni "
    "puoi a non in",
    "pt": "o os a as um uma de do da e que com para em é seu sua se você carta cartas compre cada "
    "não no na",
    "nl": "de het een en van je jouw is niet met voor als op kaart kaarten trek elke dat te in",
    "pl": "i w z na się nie do jest że lub kartę karty kart jeśli możesz dobierz za to twój",
    "cs": "a v na se je nebo kartu karty karet pokud můžeš si za že do jeden svého",
    "sv": "och att ett en är du din ditt för med som på kort dra om inte varje av till",
    "da": "og at et en er du din dit for med som på kort træk hvis ikke hver af til",
    "nb": "og å et en er du din ditt for med som på kort trekk hvis ikke hver av til",
    "fi": "ja on ei että jos tai kun kortti korttia nosta voit yksi jokainen",
    "hu": "a az és egy hogy nem ha vagy kártya kártyát lapot húzz minden",
    "ru": "и в на не с что если или вы карту карты карт за по это ваш из",
    "uk": "і й та в на не з що якщо або ви картку карти карт за це ваш із",
    "el": "και το η ο να την της του με για από κάρτα αν δεν",
}


class TextSettings(NamedTuple):
    is_on: bool
    is_stated: bool = True  # If not, `check` may suggest the setting.
    language: str = "en"
    quotes: bool = False
    hyphens: bool = False
    min_space: float = 0.0  # in ems


def is_on(project: Project) -> bool:
    """Tell early whether the setting is on. Its faults are reported when the section is read."""
    node = project.sections.get("rich_text")
    return isinstance(node, Entries) or Reader(Report()).flag(node, project.is_bare)


def language_of(project: Project) -> str:
    """Return the language that the cards are in. Only this setting states or guesses it."""
    if project.lang or not is_on(project):
        return project.lang or "en"
    node = project.sections.get("rich_text")
    stated = text_of(node.entries.get("language")) if isinstance(node, Entries) else ""
    return language(stated) or guess_language(project)


def _read(node: Node | None, project: Project, report: Report) -> TextSettings:
    reader = Reader(report)
    keys = reader.entries(node, KEYS) if isinstance(node, Entries) else {}
    if not isinstance(node, Entries) and not reader.flag(node, project.is_bare):
        return TextSettings(False, node is not None)
    stated = language(reader.text(keys.get("language"), ""))
    if stated and not _CODE.fullmatch(stated):
        reader.wrong(keys["language"], "a language's code", "Write one such as en, de or pt-BR.")
    code = project.words.language
    if code != "en" and not (project.lang or stated):
        project.table_notes.append(
            f"{project.where.file}: quotes, hyphens and cardgen's own words follow the "
            f"language '{code}'; 'rich_text: {{language: CODE}}' in cards.yaml names another"
        )
    quotes, hyphens = (reader.flag(keys.get(key), True) for key in ("quotes", "hyphens"))
    min_space = reader.number(keys.get("min_space"), _MIN_SPACE, 0, 1)
    return TextSettings(True, True, code, quotes, hyphens, min_space)


def guess_language(project: Project) -> str:
    """Return the language whose frequent words the cards use most, and English in doubt."""
    cards = project.cards[:_SAMPLED_CARDS]
    texts = (str(card.get(name) or "") for card in cards for name in ("text", "flavor", "name"))
    sample = " ".join(text[:_SAMPLED_CHARACTERS] for text in texts)[:_SAMPLED_CHARACTERS]
    words = set(re.findall(r"[^\W\d]+", re.sub(r"<[^<>]*>|\{[^{}]*\}", " ", sample).lower()))
    scores = {code: len(words & set(common.split())) for code, common in _COMMON_WORDS.items()}
    best = max(scores, key=scores.__getitem__)
    if all(len(word) == 1 for word in words & set(_COMMON_WORDS[best].split())):
        return "en"  # Single letters may be placeholders, or a game's own symbols.
    return best if scores[best] >= max(2, 1.5 * scores["en"]) else "en"


SECTION = Section(
    "rich_text",
    about(
        "Switches on tags, tables, all icon names, curly quotes and hyphenation.",
        {
            "anyOf": [
                {"type": "boolean"},
                closed(
                    language=about("The cards' language, such as de. It is guessed if left out."),
                    quotes=about("False keeps quotes straight.", {"type": "boolean"}),
                    hyphens=about("False never divides a word.", {"type": "boolean"}),
                    min_space=about(
                        "The least width of a space, times the type's size.", {"type": "number"}
                    ),
                ),
            ]
        },
    ),
    _read,
)
