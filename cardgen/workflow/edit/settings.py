"""Changes the few lines of cards.yaml that a design needs: its title and its cards' size."""

from cardgen.load.cards.sizes import SIZES, parse_size, size_hint
from cardgen.load.names import safe_id
from cardgen.load.project import Card, Project
from cardgen.workflow.edit.cards.changes import CardFiles
from cardgen.workflow.edit.files.pending import PendingFiles
from cardgen.workflow.edit.files.yaml_spans import KeyPath
from cardgen.workflow.edit.refusal import RefusedEdit


def named_sizes() -> dict[str, tuple[float, float]]:
    """Return each size that has a name, upright and on its side."""
    upright = {name: (size.width, size.height) for name, size in SIZES.items()}
    return upright | {f"{name} landscape": (h, w) for name, (w, h) in upright.items() if w != h}


def set_title(project: Project, files: PendingFiles, title: str) -> None:
    if not title.strip():
        raise RefusedEdit("The game needs a title. Type one.")
    files.yaml(project.where.file).set(("game", "title"), title.strip())


def set_size(project: Project, files: PendingFiles, card: Card, size: str) -> None:
    """Set the size of the card's deck, or of the card itself if it has one of its own."""
    size = size.strip()
    if parse_size(size) is None:
        raise RefusedEdit(f"'{size}' is no size. {size_hint(size)}")
    yaml, deck = files.yaml(project.where.file), deck_path(project, files, card.deck)
    is_in_type = yaml.find(("types", card.type, "size")) is not None
    cards = CardFiles(project, files)
    if cards.is_own(card, "size"):
        cards.set(card, "size", size)
    elif deck and (len(project.decks) > 1 or is_in_type or yaml.find((*deck, "size"))):
        yaml.set((*deck, "size"), size)
    else:
        yaml.set(("types", card.type, "size") if is_in_type else ("size",), size)


def deck_path(project: Project, files: PendingFiles, deck: str) -> KeyPath | None:
    """Return a deck's entry in cards.yaml, if it has one that can take settings."""
    yaml = files.yaml(project.where.file)
    key = next((key for key in yaml.keys(("decks",)) if safe_id(key) == deck), None)
    takes_keys = key and not {"cards", "combine"}.isdisjoint(yaml.keys(("decks", key)))
    return ("decks", key) if key and takes_keys else None
