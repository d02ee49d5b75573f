"""Turns straight quotes into those that the language prints."""

import re

from cardgen.layout.text.model import Span

# Each entry is the opening and closing double quote, and then the single ones.
_STYLES = {
    "„“‚‘": "de cs sk sl lt et is bg ka",
    "„”«»": "pl ro",
    "„”»«": "hu",
    "„”‘’": "hr sr",
    "«»“”": "fr es it ca el pt-pt gl eu sq ar fa",
    "«»„“": "ru uk be",
    "«»‘’": "nb nn no",
    "«»‹›": "de-ch",
    "»«›‹": "da",
    "””’’": "sv fi",
    "「」『』": "ja zh-tw zh-hant",
    "\"\"''": "he",
}
_BY_LANGUAGE = {code: marks for marks, codes in _STYLES.items() for code in codes.split()}
_ENGLISH = "“”‘’"
_QUOTE = re.compile("[\"']")
_OPENS_AFTER = "([{<—–-/:“‘„‚«\"'"
_ELISION = re.compile(
    r"\d\ds|(?:\d\d|tis|twas|til|em|n|cause|bout|t|s)\b(?!['\"])|n'", re.IGNORECASE
)
_ICON = "\ufffc"


def has_quotes(text: str) -> bool:
    return '"' in text or "'" in text


class Quoter:
    """Curls the quotes of one text. A quotation may go on in its next paragraph."""

    def __init__(self, language: str) -> None:
        base = language.partition("-")[0]
        self._marks = _BY_LANGUAGE.get(language) or _BY_LANGUAGE.get(base, _ENGLISH)
        self._space = "\u00a0" if base == "fr" else ""  # French sets its guillemets off.
        self._in_double = self._in_single = False

    def curled(self, spans: tuple[Span, ...]) -> tuple[Span, ...]:
        parts = [_ICON * len(span.text) if span.icon else span.text for span in spans]
        text = "".join(parts)
        if not has_quotes(text):
            return spans
        letters = list(text)
        last_double, last_single = text.rfind('"'), text.rfind("'")
        for match in _QUOTE.finditer(text):
            at = match.start()
            if match[0] == '"':
                self._double(letters, text, at, at < last_double)
            else:
                letters[at] = self._single(text, at, at < last_single)
        curled, start = [], 0
        for span, part in zip(spans, parts, strict=True):
            own = "".join(letters[start : start + len(part)])
            start += len(part)
            if span.icon or span.mark.verbatim:
                curled.append(span)
            elif own:
                curled.append(span._replace(text=own))
        return tuple(curled)

    def _double(self, letters: list[str], text: str, at: int, has_partner: bool) -> None:
        before, after = text[at - 1 : at] or " ", text[at + 1 : at + 2] or " "
        if before.isnumeric() and not self._in_double:
            return  # Move 6" is inches.
        starts = before.isspace() or before in _OPENS_AFTER
        if self._in_double:
            opens = before.isspace() and after.isalnum()
        else:
            opens = has_partner or (starts and not after.isspace())
        self._in_double = opens
        letters[at] = self._marks[0] + self._space if opens else self._space + self._marks[1]
        beside = at + 1 if opens else at - 1
        if self._space and 0 <= beside < len(text) and text[beside] in " \u00a0":
            letters[beside] = ""

    def _single(self, text: str, at: int, has_partner: bool) -> str:
        before, after = text[at - 1 : at] or " ", text[at + 1 : at + 2] or " "
        if before.isspace() or before in _OPENS_AFTER:
            if after.isspace() and not self._in_single:
                return "'"
            if has_partner and not after.isspace() and not _ELISION.match(text, at + 1):
                self._in_single = True
                return self._marks[2]
        if self._in_single and not after.isalnum():
            self._in_single = False
            return self._marks[3]
        is_feet = before.isnumeric() and not after.isalpha()
        is_doubled = before == "'" or after == "'"
        return "'" if is_feet or is_doubled or self._marks[2] == "'" else "’"
