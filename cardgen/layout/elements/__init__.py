"""The types of element that a layout may use. A new one is a file here, and a line below."""

from cardgen.layout.elements import (
    column,
    ellipse,
    grid,
    group,
    icon,
    image,
    line,
    path,
    polygon,
    rect,
    row,
    text,
)

ELEMENTS = {
    kind.name: kind
    for kind in (
        rect.RECT,
        ellipse.ELLIPSE,
        line.LINE,
        polygon.POLYGON,
        path.PATH,
        image.IMAGE,
        icon.ICON,
        text.TEXT,
        row.ROW,
        column.COLUMN,
        grid.GRID,
        group.GROUP,
    )
}
