"""Lays out small projects, and reads their Frames."""

from typing import NamedTuple

from support.data import load_project

from cardgen.diagnostics import Report
from cardgen.draw.raster import Rasterizer, RenderRequest
from cardgen.frame.geometry import leaves
from cardgen.frame.model import Run
from cardgen.layout.faces import Faces


class LaidOutProject(NamedTuple):
    faces: Faces
    cards: list
    report: Report

    @property
    def frame(self):
        return self.faces.face(self.cards[0])

    @property
    def faults(self):
        return self.report.diagnostics()

    @property
    def codes(self):
        return [fault.code for fault in self.faults]

    def boxes(self, name):
        found = [element.box for element in self.frame.elements if element.name == name]
        return [tuple(round(side, 2) for side in box) for box in found]

    def box(self, name):
        [box] = self.boxes(name)
        return box


def lay_out(path):
    report = Report()
    project = load_project(path, report)
    faces = Faces(project, report)
    for card in project.cards:
        faces.check(card)
    return LaidOutProject(faces, project.cards, report)


def runs(frame):
    """Each run of letters that is no shadow, with its matrix."""
    found = leaves(frame.items)
    return [(leaf, at) for leaf, at in found if isinstance(leaf, Run) and not leaf.decorative]


def words(frame):
    return " ".join(" ".join(run.text for run, _ in runs(frame)).split())


def pixels(frame, bleed=0.0):
    """Render at 4 pixels a millimetre, and return a function from (x, y) in mm to a colour."""
    size = (round((frame.width + 2 * bleed) * 4), round((frame.height + 2 * bleed) * 4))
    [image] = Rasterizer().render([RenderRequest(frame, size, bleed)])
    image = image.convert("RGB")
    return lambda x, y: image.getpixel((int((x + bleed) * 4), int((y + bleed) * 4)))


def svg(width, height, body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>'
