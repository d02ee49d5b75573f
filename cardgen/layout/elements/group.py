"""Elements on top of each other, each at its own place."""

from cardgen.expressions.values import Scope
from cardgen.layout.boxes.binding import Binder, BoundElement
from cardgen.layout.boxes.painting import ElementPainter
from cardgen.layout.language.options import CHILDREN, PANEL
from cardgen.layout.language.specs import ElementType


def _bind(binder: Binder, element: BoundElement, scope: Scope) -> bool:
    binder.bind_children(element, scope)
    return True


GROUP = ElementType(
    "group",
    PANEL | CHILDREN,
    content="each",
    bind=_bind,
    paint=ElementPainter.paint_children,
    edge_on_top=True,
)
