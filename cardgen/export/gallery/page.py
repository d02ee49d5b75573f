"""Fills the template page.html with a project's cards, charts and downloads."""

from collections import Counter
from collections.abc import Sequence
from html import escape
from string import Template
from typing import Any
from urllib.parse import quote

from cardgen.compose.captions import players_of, version_of
from cardgen.compose.card_pictures import sample_cards
from cardgen.compose.job import Job
from cardgen.diagnostics import counted
from cardgen.export.gallery import GALLERY
from cardgen.export.gallery.cards import as_script_text, card_data
from cardgen.export.gallery.charts import charts
from cardgen.export.gallery.play_page import PAGE as PLAY_PAGE
from cardgen.export.resources import joined_script, resource
from cardgen.export.target import Destination, Output, Target
from cardgen.load.words.catalogue import LANGUAGES
from cardgen.validate.odds import usual_hand

_FAN_SIZE = 5


def page(
    job: Job, out: Destination, targets: Sequence[Target[Any]], panels: list[tuple[str, str, str]]
) -> str:
    """Each of the *panels* is an anchor, a title and HTML."""
    sections = [
        ("table", "Table", _table(out)),
        ("charts", "Charts", _charts(job)),
        *panels,
        ("downloads", "Downloads", _downloads(out, targets)),
    ]
    sections = [(name, title, body) for name, title, body in sections if body]
    return Template(resource("export/gallery/page.html")).substitute(
        lang=escape(job.project.words.language),
        languages=_languages(job),
        title=escape(job.project.title),
        facts="".join(f"<li>{escape(fact)}</li>" for fact in _facts(job)),
        fan=_fan(job, out),
        links="".join(f'<a href="#{name}">{title}</a>' for name, title, _ in sections),
        sections="\n".join(
            f'<section id="{name}"><h2>{title}</h2>{body}</section>'
            for name, title, body in sections
        ),
        data=as_script_text(card_data(job, out)),
        style=resource("export/web/common.css"),
        hand=usual_hand(job.project),
        script=joined_script(
            "export/web/search.js",
            "export/gallery/odds.js",
            "export/web/common.js",
            "export/gallery/gallery.js",
        ),
    )


def with_present_downloads(html: str, out: Destination, targets: Sequence[Target[Any]]) -> str:
    """Return an earlier build's page, offering the files that are there now."""
    before, start, rest = html.partition('<section id="downloads"><h2>Downloads</h2>')
    _, end, after = rest.partition("</section>")
    return before + start + _downloads(out, targets) + end + after if start else html


def _languages(job: Job) -> str:
    """Link the galleries of `--lang all`. The original's lies above the translations'."""
    if not job.options.languages:
        return ""
    original, *others = job.options.languages
    up, links = "../" if job.project.lang else "", []
    for lang, code in ((None, original), *zip(others, others, strict=True)):
        base, _, region = code.partition("-")
        name = LANGUAGES.get(base, base.upper()) + (f" ({region.upper()})" if region else "")
        if lang is None and original in others:
            name = "Original"  # Its language was not stated, and is not the one assumed.
        folder = f"{quote(lang)}/" if lang else ""
        current = ' aria-current="page"' if lang == job.project.lang else ""
        links.append(
            f'<li><a href="{up}{folder}index.html" lang="{escape(code)}"{current}>'
            f"{escape(name)}</a></li>"
        )
    return f'<ul class="languages">{"".join(links)}</ul>'


def _facts(job: Job) -> list[str]:
    copies, designs = Counter[bool](), Counter[bool]()
    for card in job.cards:
        is_card = job.project.decks[card.deck].kind == "card"
        copies[is_card] += card.count
        designs[is_card] += 1
    version = version_of(job.project)
    facts = [
        copies[True] and f"{counted(copies[True], 'card')} in {counted(designs[True], 'design')}",
        copies[False] and counted(copies[False], "other piece"),
        players_of(job.project),
        version and f"Version {version}",
        job.options.draft and "Draft",
    ]
    return [fact for fact in facts if fact and isinstance(fact, str)]


def _fan(job: Job, out: Destination) -> str:
    """Return a hand of upright cards, of different types if there are enough."""
    decks, digests = job.project.decks, job.digests
    cards = (card for card in job.cards if decks[card.deck].kind == "card")
    shown = sample_cards(
        [c for c in cards if digests(c).height > digests(c).width], _FAN_SIZE, digests
    )
    return "".join(
        f'<img src="{quote(out.places[card.uid]["images"]["face"])}" alt="" '
        f'style="--turn:{index - (len(shown) - 1) / 2}">'
        for index, card in enumerate(shown)
    )


def _table(out: Destination) -> str:
    play = (
        '<p class="lead">Try the game here, alone or with a friend at one screen.</p>'
        f'<a class="play" href="{PLAY_PAGE}">Play at the table</a>'
    )
    return play * (PLAY_PAGE in out.files) + _table_picture(out)


def _table_picture(out: Destination) -> str:
    for path, file in out.files.items():
        if file.target == "tts" and path.endswith(".table.jpg"):
            return (
                '<p class="lead">As it opens in Tabletop Simulator, drawn from the save.</p>'
                f'<a class="top-view" href="{quote(path)}"><img src="{quote(path)}" loading="lazy" '
                'alt="The laid table, seen from above. Opens at full size."></a>'
            )
    return ""


def _charts(job: Job) -> str:
    figures = charts(job)
    lead = '<p class="lead">Every copy counts. Choose a bar to see its cards.</p>'
    return figures and f'{lead}<div class="charts">{figures}</div>'


def _downloads(out: Destination, targets: Sequence[Target[Any]]) -> str:
    headings = {target.name: target.heading for target in targets}
    groups: dict[str, list[Output]] = {name: [] for name in headings.values()}
    files = [file for file in out.files.values() if file.about and file.target != GALLERY]
    # The largest file is the one most wanted; its copies for other papers stay beside it.
    largest = {_base_name(file): file.size for file in sorted(files, key=lambda file: file.size)}
    for file in sorted(files, key=lambda file: (-largest[_base_name(file)], file.path)):
        groups.setdefault(headings.get(file.target, "More"), []).append(file)
    lists = "".join(
        f"<h3>{name}</h3><ul>{''.join(map(_download, group))}</ul>"
        for name, group in groups.items()
        if group
    )
    return lists and f'<div class="downloads">{lists}</div>'


def _base_name(file: Output) -> str:
    return file.path.partition("-")[0]


def _download(file: Output) -> str:
    size = f"{file.size / 1e6:.1f} MB" if file.size >= 1e6 else f"{max(file.size // 1000, 1)} kB"
    saved = "" if file.path.endswith(".pdf") else " download"
    return (
        f'<li><a href="{quote(file.path)}"{saved}><b>{escape(file.path.partition("/")[2])}</b>'
        f"<small>{size}</small><span>{escape(file.about)}</span></a></li>"
    )
