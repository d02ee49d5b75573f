"""Languages' codes, and the keys that end in one, such as text_fr and name_pt_br."""

import re
from collections.abc import Iterable

from cardgen.diagnostics import Report, Where

LANGUAGE_SUFFIX = "_[a-z]{2}(_[a-z]{2,4})?$"  # A schema allows the keys that match this.

# ISO 639-1. Codes that also end ordinary headings (card_id, set_no, damage_to) stand apart.
_CODES = frozenset(
    "af ar bg bn bs ca cs cy da de el en eo es et eu fa fi fr ga gl gu he hr hu hy it ja ka kk km "
    "kn ko lt lv mk ml mn mr nb ne nl nn pa pl pt ro ru sk sl sq sr sv sw ta te th tl tr uk ur uz "
    "vi zh zu".split()
)
_ALSO_WORDS = frozenset({"am", "be", "hi", "id", "is", "la", "lo", "ms", "my", "no"})
_SUFFIX = re.compile(r"(.+?)_([a-z]{2})(?:_([a-z]{2}|hans|hant))?")


def language(typed: str) -> str:
    """Return "pt-br" for "pt_BR"."""
    return typed.strip().lower().replace("_", "-")


def split_language(name: str) -> tuple[str, str] | None:
    """Return ("text", "fr") for "text_fr"."""
    match = _SUFFIX.fullmatch(name)
    if match is None:
        return None
    base, code, region = match.groups()
    prose = base in ("text", "flavor") or (base in ("name", "title") and code != "id")
    if code in _CODES or (code in _ALSO_WORDS and prose):
        return base, f"{code}-{region}" if region else code
    return None


def translating_keys(key: str, names: Iterable[str]) -> dict[str, str]:
    """Return those of *names* that translate a setting, by language: {"de": "label_de"}."""
    suffixes = {name: name[len(key) :] for name in names if name.startswith(f"{key}_")}
    split = {name: split_language(f"text{suffix}") for name, suffix in suffixes.items()}
    return {parts[1]: name for name, parts in split.items() if parts and parts[0] == "text"}


def report_untranslated(
    what: str, keys: Iterable[str], lang: str, where: Where, report: Report, card: str | None = None
) -> None:
    missing = ", ".join(f"{key}_{lang.replace('-', '_')}" for key in keys)
    hint = "Add it. Until then the original is printed."
    report.add("untranslated", where, f"{what} has no {missing}", hint, card)
