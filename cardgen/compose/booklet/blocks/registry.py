"""Lists the fenced blocks, and draws one from its YAML body."""

from cardgen.compose.booklet.blocks import callouts, listings, pictures, tree
from cardgen.compose.booklet.blocks.block import Block
from cardgen.compose.booklet.blocks.contents import contents
from cardgen.compose.booklet.blocks.request import WHICH_CARDS, Request
from cardgen.compose.booklet.context import Context
from cardgen.compose.booklet.slices import Slice
from cardgen.diagnostics import Where, did_you_mean
from cardgen.load.yaml.parser import parse_yaml

BLOCKS = {
    "contents": Block(contents, ("depth", "title")),
    "pagebreak": Block(lambda _: [Slice(0, new_page=True)]),
    "cards": Block(pictures.cards, (*WHICH_CARDS, "width", "side", "labels", "caption")),
    "card": Block(callouts.card, ("card", "callouts", "width", "side", "caption"), ("card",)),
    "components": Block(pictures.components, ("decks", "notes", "extra")),
    "glossary": Block(listings.glossary, (*WHICH_CARDS, "text", "detail")),
    "table": Block(listings.card_table, (*WHICH_CARDS, "columns", "caption"), ("columns",)),
    "tree": Block(tree.tree, (*WHICH_CARDS, "by", "detail", "caption"), ("by",)),
    "setup": Block(pictures.setup, ("width", "caption")),
    "figure": Block(pictures.layout_figure, ("layout", "width", "caption"), ("layout",)),
}


def is_block(context: Context, info: str, line: int) -> bool:
    """Tell a block from quoted code. A name that only just misses is an error."""
    name, *rest = info.lower().split() or [""]
    known = [*BLOCKS, *context.job.booklet_blocks]
    if name in known and not rest:
        return True
    if name in known:
        hint = "Put its keys on the lines below, as 'key: value'."
        context.report.add(
            "syntax", context.place(line), f"'{name}' must stand alone on its line", hint
        )
    elif hint := did_you_mean(name, known) or "":
        context.report.add("unknown-key", context.place(line), f"there is no block '{name}'", hint)
    return False


def draw(context: Context, name: str, body: str, line: int, width: float) -> list[Slice]:
    """*line* is that of the opening fence, counting from 0."""
    block = {**BLOCKS, **context.job.booklet_blocks}[name.strip().lower()]
    where = context.place(line)
    node = parse_yaml(body, Where(context.file, line + 2, 1), context.report)
    if node is None:
        return []
    keys = context.reader.entries(node, block.keys)
    for key in block.required:
        if key not in keys:
            context.report.add("missing-key", where, f"'{key}' is missing", f"Add '{key}:'.")
            return []
    return block.draw(Request(context, keys, where, width))
