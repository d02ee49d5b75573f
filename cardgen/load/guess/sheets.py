"""Guesses which sheets of a workbook hold cards, as against sums, notes and old versions."""

import re
from dataclasses import replace
from typing import NamedTuple

from cardgen.diagnostics import Where
from cardgen.diagnostics.budget import LimitError
from cardgen.load.data_file import DataFile
from cardgen.load.guess.columns import ColumnGuesser, Guess
from cardgen.load.guess.shapes import guess_sheet
from cardgen.load.nodes import Scalar
from cardgen.load.roles.headings import heading_points, is_listed, words_of
from cardgen.load.spreadsheets.grid import CellGrid

_VERSION = re.compile(
    r"(?:\bv|version|rev) ?(\d{1,9}(?:\.\d{1,9})*)|(\d{4}(?:[-.]\d\d){0,2})", re.I
)
_MOST_SHEETS = 200


class LeftOut(NamedTuple):
    sheet: str
    why: str
    is_doubtful: bool = False


def sheet_flag(names: list[str]) -> str:
    return " ".join(f"--sheet {name}" if name.isalnum() else f'--sheet "{name}"' for name in names)


def guess_sheets(
    grids: list[CellGrid], source: DataFile, guesser: ColumnGuesser
) -> tuple[list[Guess], list[LeftOut]]:
    guesses: dict[str, Guess] = {}
    left_out = [LeftOut(grid.name, "it is hidden") for grid in grids if grid.hidden and grid.rows]
    shown = [grid for grid in grids if grid.rows and not grid.hidden]
    if len(shown) > _MOST_SHEETS:
        message = f"this workbook has more than {_MOST_SHEETS} sheets"
        raise LimitError(source.where, message, "Name those with cards, with --sheet.")
    for grid in shown:
        named = replace(source, sheet=Scalar(grid.name, Where(source.name)))
        if guess := guess_sheet(grid, named, guesser):
            guesses[grid.name] = guess
        else:
            left_out.append(LeftOut(grid.name, "it holds no table"))
    # Each test leaves sheets out only while another remains.
    for test in (_is_sums, _is_unlike_cards, _is_named_old, _is_older, _is_lookup):
        for name in list(guesses)[::-1]:
            if len(guesses) > 1 and (found := test(name, guesses)):
                left_out.append(found)
                del guesses[name]
    order = {grid.name: number for number, grid in enumerate(grids)}
    return list(guesses.values()), sorted(left_out, key=lambda each: order[each.sheet])


def _has_word(name: str, kind: str) -> bool:
    return any(is_listed(word, kind) for word in (name, *words_of(name)))


def _is_sums(name: str, guesses: dict[str, Guess]) -> LeftOut | None:
    guess = guesses[name]
    sums = sum(_has_word(heading, "figures") for heading in guess.cells)
    if _has_word(name, "sums") or (3 * sums >= len(guess.cells) and not guess.heading("text")):
        is_doubtful = _signs_of_cards(guess) >= 3 and not sums
        return LeftOut(name, "it holds sums or notes", is_doubtful)
    return None


def _signs_of_cards(guess: Guess) -> int:
    """Count two for a heading of names or of text, and one for each other sign."""
    signs = 0
    for column in guess.columns:
        is_headed = column.why != "" and bool(heading_points(column.heading))
        if column.role in ("name", "text", "back_text"):
            signs += 2 if is_headed and column.why.startswith(("its heading", "you")) else 1
        elif column.role in ("count", "art", "cost", "flavor", "rarity") and is_headed:
            signs += 1
    return signs if guess.source.header_row != 0 else min(signs, 1)


def _is_unlike_cards(name: str, guesses: dict[str, Guess]) -> LeftOut | None:
    guess, signs = guesses[name], _signs_of_cards(guesses[name])
    best = max(map(_signs_of_cards, guesses.values()))
    others = {key for each in guesses.values() if each is not guess for key in each.cells}
    is_alike = len(others & guess.cells.keys()) >= max(2, len(guess.cells) / 2)
    has_words = guess.heading("name") or guess.heading("text")
    if signs >= best or (has_words and (signs >= 2 or is_alike)):
        return None
    is_doubtful = bool(has_words) and len(guess.cells) > 2 and guess.source.header_row != 0
    return LeftOut(name, "no heading names its cards", is_doubtful)


def _is_named_old(name: str, guesses: dict[str, Guess]) -> LeftOut | None:
    return LeftOut(name, "its name marks it as old", True) if _has_word(name, "old") else None


def _is_older(name: str, guesses: dict[str, Guess]) -> LeftOut | None:
    """Of two sheets with mostly the same cards, keep the higher version, or else the first."""
    own, order = guesses[name].names, list(guesses)
    for other, guess in guesses.items():
        is_same = other != name and 2 * len(own & guess.names) > len(own) > 1
        rank = {each: (_version(each), -order.index(each)) for each in (name, other)}
        if is_same and (rank[other] > rank[name] or len(guess.names) >= 2 * len(own)):
            return LeftOut(name, f"it repeats the cards of '{other}'", True)
    return None


def _version(name: str) -> tuple[int, ...]:
    match = _VERSION.search(name)
    return tuple(map(int, re.findall(r"\d+", match[0]))) if match else ()


def _is_lookup(name: str, guesses: dict[str, Guess]) -> LeftOut | None:
    """Recognise a list of the words that other sheets use, such as their types or resources."""
    own = guesses[name].names
    if not own or any(c.role == "count" and c.why == "its heading" for c in guesses[name].columns):
        return None
    others = (guess for other, guess in guesses.items() if other != name)
    used = {word for guess in others for word in own & guess.vocabulary}
    if 2 * len(used) > len(own):
        return LeftOut(name, "it lists words that the other sheets use", True)
    return None
