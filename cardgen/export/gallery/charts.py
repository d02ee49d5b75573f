"""Charts of the cards, as plain HTML. Each bar is a button that searches for its cards."""

import math
import re
from collections import Counter, defaultdict
from html import escape
from itertools import islice
from typing import NamedTuple

from cardgen.compose.captions import type_name
from cardgen.compose.job import Job
from cardgen.export.gallery.cards import field_label
from cardgen.export.web.card_fields import NOT_LISTED, number_of
from cardgen.load.project import Card

_MOST_BARS = 14
_MOST_CHARTS = 24
_FEWEST_SERIALS = 8
_SERIAL_HEADING = re.compile(
    r"((card|collector|serial|set)_?)?(id|no|nr|num|number|serial|index|#)"
)


class Bar(NamedTuple):
    label: str
    copies: int
    choice: str = ""  # By this attribute, gallery.js finds the bar's cards.


def charts(job: Job) -> str:
    """Return the charts. They leave out tokens and boards, which would distort the counts."""
    decks = job.project.decks
    cards = [card for card in job.cards if decks[card.deck].kind == "card"] or job.cards
    by_type, by_deck = Counter[str](), Counter[str]()
    by_field: dict[str, list[Card]] = defaultdict(list)
    for card in cards:
        by_type[type_name(card)] += card.count
        by_deck[card.deck] += card.count
        for name, value in card.fields.items():
            if name not in NOT_LISTED and value not in (None, "", []):
                by_field[name].append(card)
    figures = []
    if any(by_type):
        bars = [Bar(t or "No type", n, _choice("type", t)) for t, n in by_type.most_common()]
        figures.append(_bar_chart("Copies by type", bars))
    if len(by_deck) > 1 or (by_deck and not figures):
        bars = [Bar(decks[d].name, n, _choice("deck", d)) for d, n in by_deck.most_common()]
        figures.append(_bar_chart("Copies by deck", bars))
    histograms = (_field_chart(job, name, having) for name, having in by_field.items())
    return "".join([*figures, *islice(filter(None, histograms), _MOST_CHARTS)])


def _field_chart(job: Job, name: str, cards: list[Card]) -> str:
    """Return "" unless most of the field's values are numbers that measure something."""
    card_type = job.project.types.get(cards[0].type)
    declared = (card_type and card_type.fields) or {}
    if name in declared and declared[name].kind == "text":
        return ""
    numbers = {card: n for card in cards if (n := number_of(card[name])) is not None}
    if 2 * len(numbers) < len(cards) or _is_serial(name, numbers):
        return ""
    copies = Counter[float]()
    for card, number in numbers.items():
        copies[number] += card.count
    others = sum(card.count for card in cards) - copies.total()
    return _histogram(field_label(job, cards[0].deck, name), name, copies, others)


def _is_serial(name: str, numbers: dict[Card, float]) -> bool:
    """Serial numbers never repeat within a deck. Without such a heading, they must also rise."""
    if len({(card.deck, n) for card, n in numbers.items() if n == int(n)}) < len(numbers):
        return False
    in_order = list(numbers.values())
    is_dense = max(in_order) - min(in_order) < 1.5 * len(in_order)
    counts_up = len(in_order) >= _FEWEST_SERIALS and is_dense and in_order == sorted(in_order)
    return counts_up or bool(_SERIAL_HEADING.fullmatch(name))


def _choice(key: str, value: str) -> str:
    return f'data-{key}="{escape(value)}"' if value else ""


def _bars(bars: list[Bar]) -> str:
    tallest = max(bar.copies for bar in bars)
    return "".join(
        f"<li><button {bar.choice if bar.choice and bar.copies else 'disabled'} "
        f'aria-label="{escape(bar.label)}: {bar.copies:,} cop{"y" if bar.copies == 1 else "ies"}">'
        f'<span class="label" dir="auto">{escape(bar.label)}</span>'
        f'<span class="track" style="--share:{bar.copies / tallest:.3f}">'
        f'<span class="bar"></span><span class="value">{bar.copies:,}</span></span></button></li>'
        for bar in bars
    )


def _bar_chart(title: str, bars: list[Bar]) -> str:
    if len(bars) > _MOST_BARS + 1:
        rest = bars[_MOST_BARS:]
        bars = [*bars[:_MOST_BARS], Bar(f"{len(rest):,} others", sum(bar.copies for bar in rest))]
    caption = f"<figcaption><h3>{title}</h3></figcaption>"
    return f'<figure>{caption}<ul class="rows">{_bars(bars)}</ul></figure>'


def _histogram(label: str, name: str, copies: Counter[float], others: int) -> str:
    low, high, total = min(copies), max(copies), copies.total()
    mean = sum(value * count for value, count in copies.items()) / total
    note = f"{total:,} cop{'y' if total == 1 else 'ies'}, from {low:g} to {high:g}"
    note += f", mean {round(mean, 2):g}"
    note += f"; {others:,} more without a number" if others else ""
    caption = f'<figcaption><h3 dir="auto">{escape(label)}</h3><p>{note}</p></figcaption>'
    return f'<figure>{caption}<ul class="columns">{_bars(_bins(name, copies))}</ul></figure>'


def _bins(name: str, copies: Counter[float]) -> list[Bar]:
    """Return one bar for each value, or for each range of values if there are many."""
    low, high = min(copies), max(copies)
    whole = all(value == int(value) for value in copies)
    if whole and high - low < _MOST_BARS:
        values: list[float] = list(range(int(low), int(high) + 1))
        return [Bar(f"{v:g}", copies[v], _choice("search", f"{name}={v}")) for v in values]
    if len(copies) <= _MOST_BARS // 2 or high - low < 1e-6:
        values = sorted(copies)[:_MOST_BARS]
        return [Bar(f"{v:g}", copies[v], _choice("search", f"{name}={v:.15g}")) for v in values]
    power = 10.0 ** math.floor(math.log10((high - low) / 10))
    width = next(step * power for step in (1, 2, 5, 10, 20) if (high - low) / (step * power) <= 10)
    binned = Counter[int]()
    for value, count in copies.items():
        binned[math.floor(round(value / width, 9))] += count
    bars = []
    for index in range(min(binned), max(binned) + 1):
        start, end = index * width, (index + 1) * width
        search = _choice("search", f"{name}>={start:.15g} {name}<{end:.15g}")
        fits = whole and low >= 0 and high < 100
        bars.append(Bar(f"{start:g}–{end - 1:g}" if fits else f"{start:g}+", binned[index], search))
    return bars
