"""Looks a phrase up in a language, chooses its plural form, and fills in its values."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TypeAlias

from cardgen.expressions import as_text
from cardgen.load.names import field_name

Phrase: TypeAlias = str | dict[str, str]  # The keys are plural forms, and include "other".

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "fr": "Français",
    "es": "Español",
    "it": "Italiano",
    "pt": "Português",
    "pl": "Polski",
}
FORMS = ("one", "few", "many", "other")
PLACEHOLDER = re.compile(r"\{(\w+)\}")


@cache
def catalogue(language: str) -> dict[str, Phrase]:
    """A region's language, such as pt-br, takes the phrases of pt. An unknown one takes English."""
    import tomllib

    base = language.partition("-")[0]
    if base not in LANGUAGES:
        return catalogue("en")
    return tomllib.loads(Path(__file__).with_name(f"{base}.toml").read_text("utf-8"))


def plural_form(language: str, number: int) -> str:
    """Return the form that a whole number takes, by the rules of Unicode's CLDR."""
    base = language.partition("-")[0]
    last = 0 if 11 <= number % 100 <= 14 else number % 10
    if base in ("ru", "uk", "be"):
        return "one" if last == 1 else "few" if 2 <= last <= 4 else "many"
    if base in ("hr", "sr", "bs"):
        return "one" if last == 1 else "few" if 2 <= last <= 4 else "other"
    if number == 1 or (number == 0 and base in ("fr", "pt") and language != "pt-pt"):
        return "one"
    if base == "pl":
        return "few" if 2 <= last <= 4 else "many"
    return "few" if base in ("cs", "sk") and 2 <= number <= 4 else "other"


@dataclass(frozen=True)
class Wording:
    """The phrases of one build. `words("page_of", n=1, total=2)` is "page 1 of 2"."""

    language: str = "en"
    own: Mapping[str, Phrase] = field(default_factory=dict)  # These replace the catalogue's.
    labels: Mapping[str, str] = field(default_factory=dict)  # These rename the project's names.

    def __call__(self, key: str, /, **values: object) -> str:
        """The value `n` chooses the plural form. A value that is not given stays in its braces."""
        return self._filled(key, str(values.get("n", "")), values)

    def counted(self, key: str, number: int) -> str:
        """Fill in a phrase's `n`, with its thousands set apart."""
        digits = f"{number:,}".replace(",", self("thousands_separator"))
        return self._filled(key, str(number), {"n": digits})

    def label(self, name: str) -> str:
        return self.labels.get(name, name)

    def icon(self, name: str) -> str:
        """Return the word that stands for an icon in plain text."""
        if label := self.labels.get(field_name(name)):
            return label
        base = name.rstrip("123456")  # A die's face keeps its number.
        key = f"icon_{base}"
        return self(key) + name[len(base) :] if key in catalogue("en") else name

    def printed(self, value: object) -> str:
        """Return a value as it prints. True and false are words of cardgen's own."""
        return self(as_text(value)) if isinstance(value, bool) else as_text(value)

    def phrase(self, key: str) -> Phrase:
        return self.own[key] if key in self.own else catalogue(self.language)[key]

    def _filled(self, key: str, number: str, values: Mapping[str, object]) -> str:
        phrase = self.phrase(key)
        if not isinstance(phrase, str):
            is_known = key in self.own or self.language.partition("-")[0] in LANGUAGES
            is_number = number.isdecimal() and len(number) < 20  # It may be a range, such as 2-4.
            form = (
                plural_form(self.language if is_known else "en", int(number)) if is_number else ""
            )
            phrase = phrase.get(form, phrase["other"])
        return PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), phrase)
