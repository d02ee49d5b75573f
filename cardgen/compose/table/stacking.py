"""Sets pieces on top of the cards and boards that lie on the table."""

from cardgen.compose.table.model import TableObject
from cardgen.compose.table.settings import Place
from cardgen.diagnostics import Report
from cardgen.frame.model import Box
from cardgen.frame.rows import pack_rows, total_length
from cardgen.load.project import Card, Project

_GAP = 1.5
_SLACK = 0.01


class Stacker:
    def __init__(self, project: Project, report: Report, objects: list[TableObject]) -> None:
        self._project = project
        self._report = report
        self._laid = {thing.cards[0]: thing for thing in reversed(objects) if thing.kind == "piece"}
        self._groups: dict[tuple[TableObject, int | None], tuple[Place, list[TableObject]]] = {}

    def add(self, place: Place, targets: list[Card], pieces: list[TableObject]) -> None:
        assert place.on
        hosts = [self._laid[card] for card in targets if card in self._laid]
        if len(hosts) != 1:
            if hosts:
                message, hint = f"'{place.on.text}' is several cards", "Name one, as deck/id."
            else:
                message = f"'{place.on.text}' is not laid out on the table"
                hint = f"Add a place with 'lay: {place.on.text}' and no 'on'."
            self._report.add("broken-reference", place.on.where, message, hint)
        elif place.space and place.space > len(hosts[0].spaces):
            message = (
                f"'{place.on.text}' has {len(hosts[0].spaces)} spaces, so no space {place.space}"
            )
            hint = "Give its 'spaces' in the place that lays it out; they count from 1."
            self._report.add("bad-value", place.on.where, message, hint)
        elif pieces:
            self._groups.setdefault((hosts[0], place.space), (place, []))[1].extend(pieces)

    def settle(self) -> list[TableObject]:
        for (host, space), (place, pieces) in self._groups.items():
            whole = Box(0, 0, host.width, host.height)
            if not self._centre(pieces, host, host.spaces[space - 1] if space else whole):
                message = f"the pieces on '{host.cards[0].uid}' need more room than it has"
                hint = "Put fewer or smaller pieces on it, or lay some beside it."
                self._report.add("bad-value", place.where, message, hint)
        return [piece for _, pieces in self._groups.values() for piece in pieces]

    def _centre(self, pieces: list[TableObject], host: TableObject, room: Box) -> bool:
        """Centre pieces in rows. A lone one may overhang its space, but not its host."""
        limit = host.box if len(pieces) == 1 else room
        tallest_first = sorted(pieces, key=lambda piece: -piece.height)
        rows = pack_rows(tallest_first, lambda piece: piece.width, limit.width, _GAP)
        free = limit.height - _GAP * (len(rows) - 1)
        depths = [max(piece.height for piece in row) for row in rows]
        if sum(depths) > free:  # Standees need room only for their feet.
            depths = [max(map(self._footprint, row)) for row in rows]
        if sum(depths) > free + _SLACK or max(map(_width, rows)) > limit.width + _SLACK:
            return False
        y = room.y + (room.height - sum(depths) - _GAP * (len(rows) - 1)) / 2
        for row, depth in zip(rows, depths, strict=True):
            x = room.x + (room.width - _width(row)) / 2
            for piece in row:
                piece.x, piece.y = host.point(x + piece.width / 2, y + depth / 2)
                piece.on, piece.turned = host, host.turned
                x += piece.width + _GAP
            y += depth + _GAP
        return True

    def _footprint(self, piece: TableObject) -> float:
        stands = self._project.decks[piece.cards[0].deck].kind == "standee"
        return min(piece.width, piece.height) if stands else piece.height


def _width(row: list[TableObject]) -> float:
    return total_length((piece.width for piece in row), _GAP)
