"""What the inspector offers: the options of each element, fonts and icons."""

from pathlib import Path

from cardgen.diagnostics import Report
from cardgen.frame.model import BLACK, Box, Frame
from cardgen.layout.elements import ELEMENTS
from cardgen.layout.icons.search import search_icons
from cardgen.layout.language import kinds, options
from cardgen.layout.language.options import Option
from cardgen.layout.text import catalog
from cardgen.layout.text.fonts import ROLES, Fonts
from cardgen.load.project import Project
from cardgen.workflow.icons import icons_of
from cardgen.workflow.preview.snapshot import Json

# The tree of layers changes these, so the inspector does not list them.
_IN_THE_TREE = ("type", "after", "before", "elements", "item")
_MOST_ICONS = 63
_PLACING = ("box", "center", "inset", "w", "h", "min_w", "min_h", "grow", "rotate", "flip")


def option_table() -> Json:
    """Return every option of every element. One of a kind that the page lacks gets a text field."""
    names = {id(kind): name for name, kind in vars(kinds).items() if name.isupper()}
    return {
        name: {
            "holdsElements": "elements" in element.options,
            "required": element.required,
            "options": [
                _described(key, option, names.get(id(option.kind), ""))
                for key, option in element.options.items()
                if key not in _IN_THE_TREE
            ],
        }
        for name, element in ELEMENTS.items()
    }


def _described(key: str, option: Option, kind: str) -> Json:
    schema = option.kind.schema
    forms = [schema, *schema.get("anyOf", ())]
    choices: list[object] = next((form["enum"] for form in forms if "enum" in form), [])
    return {
        "key": key,
        "about": option.about,
        "default": option.default,
        "kind": kind or ("WHOLE" if schema.get("type") == "integer" else ""),
        "choices": [str(choice).lower() for choice in choices],
        "group": _group(key, option),
    }


def _group(key: str, option: Option) -> str:
    if key in _PLACING:
        return "place"
    if key in options.PANEL or key == "opacity":
        return "paint"
    if key in options.COMMON or options.CHILDREN.get(key) is option:
        return "logic"
    return "own"


def font_names(project: Project) -> list[str]:
    """Return the roles, and the fonts that go with the project to any computer."""
    fonts = Fonts(project, Report())
    files = (name for name in project.files.listing("fonts"))
    own = [Path(name).name for name in files if name.lower().endswith(catalog.SUFFIXES)]
    families = [fonts.family(name, None)[0].family for name in own]
    packaged = [family[0].family for family in catalog.package_families()]
    return list(dict.fromkeys([*ROLES, *fonts.roles, *families, *catalog.BUNDLED, *packaged]))


def font_file(project: Project, name: str) -> Path:
    """Return the regular face of a font, in which the page shows its name."""
    return min(Fonts(project, Report()).family(name, None), key=_distance_from_regular).path


def _distance_from_regular(face: catalog.Face) -> tuple[bool, float]:
    return face.italic, abs(face.nearest_weight(400) - 400)


def icon_frames(project: Project, words: str) -> dict[str, Frame]:
    """Return a small picture of each icon that the words find, by its name."""
    icons, frames = icons_of(project, Report()), {}
    for found in search_icons(icons, words)[:_MOST_ICONS]:
        if icon := icons.get(found.name):
            drawn = icon.drawn(icon.fitted(Box(1.5, 1.5, 7, 7)), BLACK)
            frames[found.name] = Frame(10, 10, (drawn,))
    return frames
