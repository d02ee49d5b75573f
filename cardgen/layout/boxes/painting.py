"""Gives every element its place on the card, and turns it into Frame items."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.diagnostics.budget import Budget
from cardgen.frame import geometry
from cardgen.frame.model import (
    IDENTITY,
    WHITE,
    Box,
    Color,
    Element,
    Group,
    Item,
    Matrix,
    Path,
    Picture,
    Shape,
    Stroke,
)
from cardgen.layout.boxes import shapes
from cardgen.layout.boxes.arranging import (
    Arranger,
    Placed,
    SizeRequest,
    Space,
    is_positioned,
    text_origin,
)
from cardgen.layout.boxes.binding import BoundElement
from cardgen.layout.boxes.fitting import covering, picture_box
from cardgen.layout.canvas import Canvas, inset
from cardgen.layout.text import TextBlock, TextStyle, Typesetter

_CLEARANCE = 0.8  # Text stays this many mm clear of what it avoids.
_AVOIDING_ROUNDS = 8
_ORNAMENT_SHAPES = 8  # The print checks treat a group of this many shapes as one layer.
_IMPLIED_BY_OVERFLOW = frozenset({"unsafe-text", "low-contrast", "small-text", "hidden-text"})
ERROR_COLOR = Color(0.85, 0, 0.45)


class Layer(NamedTuple):
    """One thing that is drawn, for the print checks. Bounds and clips are on the card."""

    element: BoundElement
    item: Item | TextBlock | None  # It is None for a missing picture, whose colours are unknown.
    bounds: Box
    matrix: Matrix = IDENTITY  # It takes the item's coordinates to the card's.
    clips: tuple[Path, ...] = ()
    opacity: float = 1.0
    ignore: frozenset[str] = frozenset()


@dataclass(slots=True)
class Painted:
    items: list[Item] = field(default_factory=list)
    layers: list[Layer] = field(default_factory=list)
    elements: list[Element] = field(default_factory=list)
    overflows: list[tuple[BoundElement, str]] = field(default_factory=list)

    def add(self, other: "Painted") -> None:
        self.items += other.items
        self.elements += other.elements
        self.layers += other.layers
        self.overflows += other.overflows


class ElementPainter:
    """Paints cards of one size."""

    def __init__(self, canvas: Canvas, typesetter: Typesetter, budget: Budget) -> None:
        self._budget = budget
        self._canvas = canvas
        self.typesetter = typesetter
        self._arranger = Arranger(typesetter, budget)
        self._elements: list[Element] = []  # The first pass put everything here.

    def paint(self, root: BoundElement) -> Painted:
        self._elements = []
        self._arranger.obstacles = {}
        trim = Box(0, 0, self._canvas.width, self._canvas.height)
        painted = self._paint_positioned(root, trim, 1, self._canvas)
        if root.avoids:
            self._elements = painted.elements
            painted = self._paint_positioned(root, trim, 1, self._canvas)
        return painted

    def _paint_positioned(
        self, element: BoundElement, parent: Box, scale: float, canvas: Canvas | None
    ) -> Painted:
        """Paint an element that places itself. A rotated one has no *canvas*, and so no bleed."""
        key = (parent, scale, canvas is None)
        painted: Painted | None = element.cache.get(key)
        if painted is None:
            box = self._box(element, parent, scale)
            placed = self._arranged(element, box, scale)
            painted = Painted()
            self._paint_with_effects(placed, box, canvas, painted)
            if placed.overflow:
                painted.overflows.append(placed.overflow)
                # Text that overflows would also raise these warnings, which add nothing.
                painted.layers = [
                    layer._replace(ignore=layer.ignore | _IMPLIED_BY_OVERFLOW)
                    for layer in painted.layers
                ]
                painted.items.append(self.error_mark(box, self.typesetter.words("does_not_fit")))
            if element.shared and not element.avoids:
                element.cache[key] = painted
        return painted

    def _box(self, element: BoundElement, parent: Box, scale: float) -> Box:
        options = element.options
        typed = options["box"]
        if isinstance(typed, str):
            box = self._canvas.area(typed)
        elif typed:
            x, y, width, height = typed
            [corner] = shapes.points(((x, y),), parent, scale)
            size = max(width.of(parent.width, scale), 0), max(height.of(parent.height, scale), 0)
            box = Box(*corner, *size)
        elif options["w"] or options["h"] or options["center"]:
            box = self._centered_box(element, parent, scale)
        else:
            box = parent
        if options["inset"]:
            sides = tuple(side * scale for side in options["inset"])
            return inset(box, sides, shapes.shape_of(element))
        return box

    def _centered_box(self, element: BoundElement, parent: Box, scale: float) -> Box:
        """Place an element by its middle, which is its parent's unless it says otherwise."""
        options = element.options
        width = options["w"] and max(options["w"].of(parent.width, scale), 0)
        height = options["h"] and max(options["h"].of(parent.height, scale), 0)
        if width is None or height is None:
            space = Space(parent.width, parent.height, True, scale, (0, 0))
            natural = self._arranger.within(element, width, height, space)
            fills = element.spec.type.fills_parent
            width = natural.width or (parent.width if fills and width != 0 else 0)
            height = natural.height or (parent.height if fills and height != 0 else 0)
        x, y = parent.center
        if options["center"]:
            [(x, y)] = shapes.points((options["center"],), parent, scale)
        return Box(x - width / 2, y - height / 2, width, height)

    def _arranged(self, element: BoundElement, box: Box, scale: float) -> Placed:
        """Text that avoids things moves as it wraps, so arrange it again until it stays put."""
        arranger, request = self._arranger, SizeRequest(box.width, box.height, box.width, scale)
        placed = arranger.arrange(element, request)
        if not (element.avoids and self._elements):
            return placed
        for attempt in range(_AVOIDING_ROUNDS):
            found = dict(self._obstacles(placed, box.x, box.y))
            if attempt > 2:  # The text keeps moving, so keep it clear of every place seen.
                for text, boxes in found.items():
                    found[text] = tuple(dict.fromkeys(arranger.obstacles.get(text, ()) + boxes))
            if found == arranger.obstacles:
                break
            arranger.obstacles = found
            placed = arranger.arrange(element, request)
        arranger.obstacles = {}
        return placed

    def _obstacles(
        self, placed: Placed, x: float, y: float
    ) -> list[tuple[BoundElement, tuple[Box, ...]]]:
        found = []
        if placed.block and (names := placed.element.options["avoid"]):
            left, top = text_origin(placed)
            boxes = [e.box.grown(_CLEARANCE) for e in self._elements if e.name in names]
            self._budget.spend(len(self._elements) + 10 * len(boxes))
            moved = (
                b._replace(x=round(b.x - x - left, 2), y=round(b.y - y - top, 2)) for b in boxes
            )
            found.append((placed.element, tuple(moved)))
        for across, down, child in placed.children:
            if child.element.avoids:
                found += self._obstacles(child, x + across, y + down)
        return found

    def _paint_with_effects(
        self, placed: Placed, box: Box, canvas: Canvas | None, into: Painted
    ) -> None:
        element = placed.element
        options = element.options
        if not (
            options["rotate"]
            or options["flip"]
            or options["clip"]
            or options["keep_color"]
            or options["ignore"]
            or options["opacity"] < 1
        ):
            self._paint_plain(placed, box, canvas, into)
            return
        canvas = None if options["rotate"] % 180 else canvas
        inner = Painted()
        self._paint_plain(placed, box, canvas, inner)
        clip = shapes.clip_path(element, box, placed.scale, canvas) if options["clip"] else None
        matrix = _transform(element, box)
        group = Group(tuple(inner.items), matrix, clip, options["opacity"], options["keep_color"])
        into.items += [group] if group != Group(group.items) else group.items
        into.overflows += inner.overflows
        into.elements += _moved(inner.elements, group.transform)
        into.layers += _group_layers(element, inner.layers, group)

    def _paint_plain(self, placed: Placed, box: Box, canvas: Canvas | None, into: Painted) -> None:
        element, spec = placed.element, placed.element.spec
        if spec.name:
            into.elements.append(Element(spec.name, box, spec.where))
        edge: list[Shape] = []
        for shape in shapes.fill_and_edge(element, box, placed.scale, canvas):
            if shape.fill is None and spec.type.edge_on_top:
                edge.append(shape)
                continue
            into.items.append(shape)
            if shape.fill:
                into.layers.append(Layer(element, shape, geometry.bounds(shape.path)))
        if spec.type.paint:
            into.add(spec.type.paint(self, placed, box, canvas))
        into.items += edge

    def paint_children(self, placed: Placed, box: Box, canvas: Canvas | None) -> Painted:
        into, flowing = Painted(), iter(placed.children)
        for child in placed.element.children:
            if child is None:
                continue
            if not placed.children or is_positioned(child):
                parent = self._page(child.page, placed, box) if child.page else box
                into.add(self._paint_positioned(child, parent, placed.scale, canvas))
                continue
            x, y, one = next(flowing)
            child_box = Box(box.x + x, box.y + y, one.width, one.height)
            into.add(self._paint_in_flow(one, child_box, canvas))
        return into

    def _page(self, page: Picture, parent: Placed, box: Box) -> Box:
        """Return where an SVG lies: as a neighbouring image draws it, or else on the card."""
        for other in filter(None, parent.element.children):
            shown = other.picture
            if shown is None or other.page or other.crop:
                continue
            is_same = (shown.file, shown.width, shown.height) == (
                page.file,
                page.width,
                page.height,
            )
            if is_same and (not parent.children or is_positioned(other)):
                return picture_box(other, self._box(other, box, parent.scale), parent.scale)
        canvas = self._canvas
        return covering(page, canvas.area(canvas.area_of_shape(page.width / page.height)))

    def _paint_in_flow(self, placed: Placed, box: Box, canvas: Canvas | None) -> Painted:
        element = placed.element
        key = (id(placed), box, canvas is None)  # The element's cache keeps *placed* alive.
        painted: Painted | None = element.cache.get(key)
        if painted is None:
            painted = Painted()
            if element.options["inset"]:
                sides = tuple(side * placed.scale for side in element.options["inset"])
                box, is_reported = inset(box, sides, shapes.shape_of(element)), placed.overflow
                placed = self._arranged(element, box, placed.scale)
                if placed.overflow and not is_reported:
                    painted.overflows.append(placed.overflow)
            self._paint_with_effects(placed, box, canvas, painted)
            if element.shared and not element.avoids:
                element.cache[key] = painted
        return painted

    def error_mark(self, box: Box, message: str) -> Group:
        """Mark a fault, so that nobody takes a draft's card for a finished one."""
        style = TextStyle(size=2.4, weight=700, color=WHITE)
        width = self.typesetter.measure(message, style) + 1.6
        x = max(min(box.right, self._canvas.width - 1) - width, 1)
        tag = Box(x, max(box.y - 1.6, 1), width, 3.2)
        items = (
            Shape(geometry.rectangle(box), None, Stroke(ERROR_COLOR, 0.4, (1.2, 0.8))),
            Shape(geometry.rectangle(tag), ERROR_COLOR),
            *self.typesetter.label(message, tag.x + 0.8, tag.y + 2.3, style),
        )
        return Group(items, keep_color=True)


def _transform(element: BoundElement, box: Box) -> Matrix:
    x, y = box.center
    flips: dict[str, Matrix] = {"x": (-1, 0, 0, 1, 2 * x, 0), "y": (1, 0, 0, -1, 0, 2 * y)}
    matrix = flips.get(element.options["flip"], IDENTITY)
    degrees = element.options["rotate"]
    return geometry.then(matrix, geometry.rotate(degrees, x, y)) if degrees else matrix


def _moved(elements: list[Element], matrix: Matrix) -> list[Element]:
    if matrix == IDENTITY:
        return elements
    return [element._replace(box=geometry.moved(element.box, matrix)) for element in elements]


def _group_layers(element: BoundElement, inner: list[Layer], group: Group) -> list[Layer]:
    """Return a group's layers as seen from outside. An ornament of many shapes is just one."""
    ignore = element.options["ignore"] or frozenset()
    layers = [_layer_in_group(layer, group, ignore) for layer in inner]
    is_shape = (isinstance(layer.item, Shape | Group) for layer in layers)
    if len(layers) < _ORNAMENT_SHAPES or not all(is_shape):
        return layers
    if group.clip:
        return [Layer(element, group, geometry.moved(geometry.bounds(group.clip), group.transform))]
    boxes = [layer.bounds for layer in layers]
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
    return [Layer(element, group, Box(x, y, right - x, bottom - y))]


def _layer_in_group(layer: Layer, group: Group, ignore: frozenset[str]) -> Layer:
    clips = (*layer.clips, group.clip) if group.clip else layer.clips
    bounds, matrix = layer.bounds, layer.matrix
    if group.transform != IDENTITY:
        clips = tuple(geometry.transformed(clip, group.transform) for clip in clips)
        bounds = geometry.moved(bounds, group.transform)
        matrix = geometry.then(matrix, group.transform)
    opacity = layer.opacity * group.opacity
    return Layer(layer.element, layer.item, bounds, matrix, clips, opacity, layer.ignore | ignore)
