"""Gives every part its place on the card, and turns it into Frame items."""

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
    Image,
    Item,
    Matrix,
    Path,
    Shape,
    Stroke,
)
from cardgen.layout.boxes import shapes
from cardgen.layout.boxes.arranging import Arranger, Placed, Space, is_free, text_origin
from cardgen.layout.boxes.binding import BoundElement
from cardgen.layout.boxes.flows import FLOWS
from cardgen.layout.canvas import Canvas, inset
from cardgen.layout.text import TextBlock, TextStyle, Typesetter

_CLEARANCE = 0.8  # mm between text and what it avoids
_AVOIDING_ROUNDS = 8
_ORNAMENT = 8  # shapes
_SPILT = frozenset({"unsafe-text", "low-contrast", "small-text", "hidden-text"})
_ALARM = Color(0.85, 0, 0.45)


class Layer(NamedTuple):
    """One thing that is drawn, as the print checks need it."""

    part: BoundElement
    mark: Item | TextBlock
    bounds: Box  # on the card
    matrix: Matrix = IDENTITY  # from the mark's coordinates to the card's
    clips: tuple[Path, ...] = ()  # on the card
    opacity: float = 1.0
    ignore: frozenset[str] = frozenset()


@dataclass(slots=True)
class Painted:
    items: list[Item] = field(default_factory=list)
    elements: list[Element] = field(default_factory=list)
    layers: list[Layer] = field(default_factory=list)
    misfits: list[tuple[BoundElement, str]] = field(default_factory=list)

    def add(self, other: "Painted") -> None:
        self.items += other.items
        self.elements += other.elements
        self.layers += other.layers
        self.misfits += other.misfits


class ElementPainter:
    """Paints cards of one size."""

    def __init__(self, canvas: Canvas, typesetter: Typesetter, budget: Budget) -> None:
        self._budget = budget
        self._canvas = canvas
        self._typesetter = typesetter
        self._arranger = Arranger(typesetter, FLOWS, budget)
        self._elements: list[Element] = []  # where the first pass put everything

    def paint(self, root: BoundElement) -> Painted:
        self._elements = []
        self._arranger.obstacles = {}
        trim = Box(0, 0, self._canvas.width, self._canvas.height)
        painted = self._free(root, trim, 1, self._canvas)
        if root.avoids:
            self._elements = painted.elements
            painted = self._free(root, trim, 1, self._canvas)
        return painted

    def _free(
        self, part: BoundElement, parent: Box, scale: float, canvas: Canvas | None
    ) -> Painted:
        """Paint a part that places itself. Under a rotation, there is no *canvas* to bleed off."""
        key = (parent, scale, canvas is None)
        painted: Painted | None = part.memory.get(key)
        if painted is None:
            box = self._box(part, parent, scale)
            placed = self._arranged(part, box, scale)
            painted = Painted()
            self._element(placed, box, canvas, painted)
            if placed.misfit:
                painted.misfits.append(placed.misfit)
                # Text that spills is unsafe and ill-lit too, which need not be said as well.
                painted.layers = [
                    layer._replace(ignore=layer.ignore | _SPILT) for layer in painted.layers
                ]
                painted.items += self._alarm(box, "does not fit")
            if part.shared and not part.avoids:
                part.memory[key] = painted
        return painted

    def _box(self, part: BoundElement, parent: Box, scale: float) -> Box:
        options = part.options
        typed = options["box"]
        if isinstance(typed, str):
            box = self._canvas.area(typed)
        elif typed:
            x, y, width, height = typed
            box = Box(
                parent.x + x.of(parent.width, scale),
                parent.y + y.of(parent.height, scale),
                max(width.of(parent.width, scale), 0),
                max(height.of(parent.height, scale), 0),
            )
        elif options["w"] or options["h"] or options["center"]:
            box = self._sized(part, parent, scale)
        else:
            box = parent
        if options["inset"]:
            sides = tuple(side * scale for side in options["inset"])
            return inset(box, sides, shapes.shape_of(part))
        return box

    def _sized(self, part: BoundElement, parent: Box, scale: float) -> Box:
        """Place a part by its middle, which is its parent's unless it says otherwise."""
        options = part.options
        width = options["w"] and max(options["w"].of(parent.width, scale), 0)
        height = options["h"] and max(options["h"].of(parent.height, scale), 0)
        if width is None or height is None:
            room = Space(parent.width, parent.height, True, scale, (0, 0))
            natural = self._arranger.within(part, width, height, room)
            is_line = part.rule.type == "line"
            width = natural.width or (0 if is_line or width == 0 else parent.width)
            height = natural.height or (0 if is_line or height == 0 else parent.height)
        x, y = parent.x + parent.width / 2, parent.y + parent.height / 2
        if options["center"]:
            [(x, y)] = shapes.points((options["center"],), parent, scale)
        return Box(x - width / 2, y - height / 2, width, height)

    def _arranged(self, part: BoundElement, box: Box, scale: float) -> Placed:
        """Arrange a part. Text that avoids things moves as it wraps, so set it until it rests."""
        arranger = self._arranger
        placed = arranger.arrange(part, box.width, box.height, box.width, scale)
        if not (part.avoids and self._elements):
            return placed
        for turn in range(_AVOIDING_ROUNDS):
            found = dict(self._obstacles(placed, box.x, box.y))
            if turn > 2:  # it swings to and fro, so keep it clear of every place seen
                for text, boxes in found.items():
                    found[text] = tuple(dict.fromkeys(arranger.obstacles.get(text, ()) + boxes))
            if found == arranger.obstacles:
                break
            arranger.obstacles = found
            placed = arranger.arrange(part, box.width, box.height, box.width, scale)
        arranger.obstacles = {}
        return placed

    def _obstacles(
        self, placed: Placed, x: float, y: float
    ) -> list[tuple[BoundElement, tuple[Box, ...]]]:
        found = []
        if placed.block and (names := placed.part.options["avoid"]):
            left, top = text_origin(placed)
            boxes = [e.box.grown(_CLEARANCE) for e in self._elements if e.name in names]
            self._budget.spend(len(self._elements) + 10 * len(boxes))
            moved = (Box(round(b.x - x - left, 2), round(b.y - y - top, 2), *b[2:]) for b in boxes)
            found.append((placed.part, tuple(moved)))
        for across, down, child in placed.children:
            if child.part.avoids:
                found += self._obstacles(child, x + across, y + down)
        return found

    def _element(self, placed: Placed, box: Box, canvas: Canvas | None, into: Painted) -> None:
        part = placed.part
        options = part.options
        if not (
            options["rotate"]
            or options["flip"]
            or options["clip"]
            or options["keep_color"]
            or options["ignore"]
            or options["opacity"] < 1
        ):
            self._content(placed, box, canvas, into)
            return
        canvas = None if options["rotate"] % 180 else canvas
        inner = Painted()
        self._content(placed, box, canvas, inner)
        clip = shapes.clip_path(part, box, placed.scale, canvas) if options["clip"] else None
        group = Group(
            tuple(inner.items), _turn(part, box), clip, options["opacity"], options["keep_color"]
        )
        into.items += [group] if group != Group(group.items) else group.items
        into.misfits += inner.misfits
        into.elements += _moved(inner.elements, group.transform)
        into.layers += _layers(part, inner.layers, group)

    def _content(self, placed: Placed, box: Box, canvas: Canvas | None, into: Painted) -> None:
        part, scale = placed.part, placed.scale
        rule, options = part.rule, part.options
        if rule.name:
            into.elements.append(Element(rule.name, box, rule.where))
        if rule.type == "icon":
            icon = Group(tuple(self._typesetter.icon(options["name"], box, options["color"]) or ()))
            into.items.append(icon)
            into.layers.append(Layer(part, icon, box))
            return
        edge: list[Shape] = []
        for shape in shapes.painted(part, box, scale, canvas):
            if shape.fill is None and rule.type in ("image", "group"):
                edge.append(shape)  # a frame lies on top of its picture
                continue
            into.items.append(shape)
            if shape.fill:
                into.layers.append(Layer(part, shape, geometry.bounds(shape.path)))
        if placed.block:
            self._text(placed, placed.block, box, into)
        elif rule.type == "image":
            self._image(part, box, scale, canvas, into)
        elif part.children:
            self._children(placed, box, canvas, into)
        into.items += edge

    def _children(self, placed: Placed, box: Box, canvas: Canvas | None, into: Painted) -> None:
        flowing = iter(placed.children)
        is_group = placed.part.rule.type == "group"
        for child in placed.part.children:
            if child is None:
                continue
            if is_group or is_free(child):
                into.add(self._free(child, box, placed.scale, canvas))
                continue
            x, y, one = next(flowing)
            spot = Box(box.x + x, box.y + y, one.width, one.height)
            into.add(self._flowing(one, spot, canvas))

    def _flowing(self, placed: Placed, box: Box, canvas: Canvas | None) -> Painted:
        part = placed.part
        key = (id(placed), box, canvas is None)  # the part's memory keeps *placed* alive
        painted: Painted | None = part.memory.get(key)
        if painted is None:
            painted = Painted()
            if part.options["inset"]:
                sides = tuple(side * placed.scale for side in part.options["inset"])
                box, is_reported = inset(box, sides, shapes.shape_of(part)), placed.misfit
                placed = self._arranged(part, box, placed.scale)
                painted.misfits += [placed.misfit] if placed.misfit and not is_reported else []
            self._element(placed, box, canvas, painted)
            if part.shared and not part.avoids:
                part.memory[key] = painted
        return painted

    def _text(self, placed: Placed, block: TextBlock, box: Box, into: Painted) -> None:
        left, top = text_origin(placed)
        if len(block.lines) == 1 and block.height > box.height:  # it lost the air around it
            top = (box.height - block.height) / 2
        matrix = geometry.translate(box.x + left, box.y + top)
        into.items.append(Group(block.items, matrix))
        into.layers.append(Layer(placed.part, block, box, matrix))

    def _image(
        self, part: BoundElement, box: Box, scale: float, canvas: Canvas | None, into: Painted
    ) -> None:
        options = part.options
        if box.width <= 0 or box.height <= 0:
            return
        if part.picture is None:
            blank = Shape(geometry.rectangle(box), Color(0.9, 0.88, 0.89))
            corners = [(box.x, box.y), (box.right, box.bottom), (box.right, box.y)]
            cross = geometry.polyline([*corners, (box.x, box.bottom)])
            into.items += [blank, Shape(cross, None, Stroke(_ALARM, 0.15))]
            into.items += self._alarm(box, "missing art")
            into.layers.append(Layer(part, Group(()), box))
            return
        whole = shapes.fitted_picture(part.picture, box, options["fit"], options["focus"])
        image = Image(part.picture, whole, options["tint"])
        item = shapes.cropped(image, part, box, scale, canvas)
        into.items.append(item)
        clips = (item.clip,) if isinstance(item, Group) and item.clip else ()
        into.layers.append(Layer(part, image, box, IDENTITY, clips))

    def _alarm(self, box: Box, words: str) -> list[Item]:
        """Mark a fault, so that nobody takes a draft's card for a finished one."""
        style = TextStyle(size=2.4, weight=700, color=WHITE)
        width = self._typesetter.measure(words, style) + 1.6
        x = max(min(box.right, self._canvas.width - 1) - width, 1)
        tag = Box(x, max(box.y - 1.6, 1), width, 3.2)
        marks = (
            Shape(geometry.rectangle(box), None, Stroke(_ALARM, 0.4, (1.2, 0.8))),
            Shape(geometry.rectangle(tag), _ALARM),
            *self._typesetter.label(words, tag.x + 0.8, tag.y + 2.3, style),
        )
        return [Group(marks, keep_color=True)]


def _turn(part: BoundElement, box: Box) -> Matrix:
    x, y = box.x + box.width / 2, box.y + box.height / 2
    flips: dict[str, Matrix] = {"x": (-1, 0, 0, 1, 2 * x, 0), "y": (1, 0, 0, -1, 0, 2 * y)}
    matrix = flips.get(part.options["flip"], IDENTITY)
    degrees = part.options["rotate"]
    return geometry.then(matrix, geometry.rotate(degrees, x, y)) if degrees else matrix


def _moved(elements: list[Element], matrix: Matrix) -> list[Element]:
    if matrix == IDENTITY:
        return elements
    return [element._replace(box=geometry.moved(element.box, matrix)) for element in elements]


def _layers(part: BoundElement, inner: list[Layer], group: Group) -> list[Layer]:
    """Return a group's layers as seen from outside. An ornament of many shapes is just one."""
    ignore = part.options["ignore"] or frozenset()
    layers = [_inside(layer, group, ignore) for layer in inner]
    if len(layers) < _ORNAMENT or any(one.part.rule.type in ("text", "image") for one in layers):
        return layers
    if group.clip:
        return [Layer(part, group, geometry.moved(geometry.bounds(group.clip), group.transform))]
    boxes = [layer.bounds for layer in layers]
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
    return [Layer(part, group, Box(x, y, right - x, bottom - y))]


def _inside(layer: Layer, group: Group, ignore: frozenset[str]) -> Layer:
    clips = (*layer.clips, group.clip) if group.clip else layer.clips
    bounds, matrix = layer.bounds, layer.matrix
    if group.transform != IDENTITY:
        clips = tuple(geometry.transformed(clip, group.transform) for clip in clips)
        bounds, matrix = (
            geometry.moved(bounds, group.transform),
            geometry.then(matrix, group.transform),
        )
    opacity = layer.opacity * group.opacity
    return Layer(layer.part, layer.mark, bounds, matrix, clips, opacity, layer.ignore | ignore)
