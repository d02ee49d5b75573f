"""The pictures beside a save or a saved object, which the game shows in its menus."""

from collections.abc import Iterator

from cardgen.compose.card_pictures import fan
from cardgen.compose.job import Job
from cardgen.export.pictures import Framing, picture_tasks
from cardgen.export.target import Destination, File, Task
from cardgen.frame.geometry import rectangle
from cardgen.frame.model import BLACK, Box, Color, Frame, Shape
from cardgen.frame.units import INCH
from cardgen.load.project import Card

MOST_FACES = 3
_FAN_PIXELS = 256
_LEAST_TABLE_PIXELS, _MOST_TABLE_PIXELS = 1400, 3000  # Between these, a millimetre gets two.


def fan_tasks(job: Job, fans: dict[str, list[Card]], out: Destination) -> Iterator[Task]:
    wanted = []
    for path, cards in fans.items():
        shown = cards[:MOST_FACES]
        file = File(path, key=" ".join(job.digests(card).face for card in shown))
        if not out.keep(file):
            wanted.append((file, _fan([job.faces.face(card) for card in shown])))
    return picture_tasks(wanted, Framing(longest_side=_FAN_PIXELS))


def table_tasks(file: File, table: Frame) -> Iterator[Task]:
    width = min(max(round(2 * table.width), _LEAST_TABLE_PIXELS), _MOST_TABLE_PIXELS)
    return picture_tasks([(file, table)], Framing(dpi=width * INCH / table.width))


def _fan(faces: list[Frame]) -> Frame:
    cloth = Box(0, 0, 100, 100)
    hand = fan(faces[::-1], cloth.grown(-5), BLACK)
    return Frame(100, 100, (Shape(rectangle(cloth), Color(0.14, 0.29, 0.26)), hand))
