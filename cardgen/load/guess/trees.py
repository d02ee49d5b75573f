"""Guesses how to read the cards of a YAML or JSON file."""

from dataclasses import replace

from cardgen.diagnostics import Report, Where
from cardgen.load.cards.trees import RowMaker, titled_groups
from cardgen.load.data_file import DataFile
from cardgen.load.guess.columns import ColumnGuesser, Guess
from cardgen.load.names import slug
from cardgen.load.nodes import Node, Scalar
from cardgen.load.spreadsheets.columns import headings_of

_MOST_READ_APART = 50


def guess_tree(
    node: Node, source: DataFile, guesser: ColumnGuesser, sheets: tuple[str, ...]
) -> list[Guess]:
    """Groups with much the same keys are judged together, so that they get the same roles."""
    groups = titled_groups(node, replace(source, cards_in="groups"))
    if list(groups) != list(titled_groups(node, source)) or len(groups) > 1:
        source = replace(source, cards_in="groups")
    if sheets:
        groups = {key: each for key, each in groups.items() if slug(key) in map(slug, sheets)}
    rows = {key: RowMaker(Report(), has_roles=True).rows(each) for key, each in groups.items()}
    keys = [set(headings_of(each)) for each in rows.values() if each]
    are_alike = all(2 * len(each & keys[0]) > min(len(each), len(keys[0])) for each in keys)
    if not sheets and (are_alike or len(rows) > _MOST_READ_APART):
        return [guesser.guess([row for each in rows.values() for row in each], source)]
    return [
        guesser.guess(each, replace(source, sheet=Scalar(key, Where(source.name))))
        for key, each in rows.items()
    ]
