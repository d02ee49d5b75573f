"""Where fonts are found: the project's fonts/ folder, font packages, and this computer."""

import importlib.util
import json
import os
import re
import struct
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

import uharfbuzz as hb

from cardgen.diagnostics import Report, Where
from cardgen.load.files import Files

Origin: TypeAlias = Literal["project", "package", "system"]

SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
BUNDLED = ("Alegreya Sans", "Spectral", "Crimson Text", "Cinzel", "Marcellus", "Noto Sans")

_FAMILY, _FULL_NAME, _TYPOGRAPHIC_FAMILY = 1, 4, 16  # in OpenType's name table
_OUTLINE_TABLES = frozenset({"glyf", "CFF ", "CFF2"})
_MAX_FACES = 200  # in one collection


class Face(NamedTuple):
    """One face of a family, such as its bold italic. A Typeface is a Face opened for shaping."""

    path: Path
    face: int
    origin: Origin
    family: str
    weights: tuple[float, float]  # the lightest and the heaviest that it can be
    italic: bool
    width: float = 100.0  # per cent of normal
    serif: bool = False
    aliases: tuple[str, ...] = ()  # further names that select it

    def nearest_weight(self, weight: float) -> float:
        lightest, heaviest = self.weights
        return min(max(weight, lightest), heaviest)


Family: TypeAlias = tuple[Face, ...]

# This font holds ★, ◆, ♥ and the like. It claims every weight, so it is never given a fake bold.
SYMBOLS = Face(Path(__file__).with_name("symbols.ttf"), 0, "package", "Symbols", (1, 1000), False)


def name_key(name: str) -> str:
    """Return a font's name without case, spaces or punctuation, for comparing names."""
    return re.sub(r"[\W_]+", "", name.casefold())


def read_faces(path: Path, blob: hb.Blob, origin: Origin) -> list[Face]:
    """Return the faces of a font file. There are none if it is damaged or has no outlines."""
    members = []
    for index in range(min(hb.Face(blob).count, _MAX_FACES)):
        face = hb.Face(blob, index)
        if not face.glyph_count or _OUTLINE_TABLES.isdisjoint(face.table_tags):
            continue
        style = hb.Font(face).get_style_value
        axes = {axis.tag: (axis.min_value, axis.max_value) for axis in face.axis_infos}
        names = [face.get_name(n) for n in (_TYPOGRAPHIC_FAMILY, _FAMILY, _FULL_NAME)]
        family, *aliases = (name for name in (*names, path.stem, path.name) if name)
        weights = axes.get("wght", (style(hb.StyleTag.WEIGHT),) * 2)
        italic = bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE))
        width = 100.0 if "wdth" in axes else style(hb.StyleTag.WIDTH)
        member = Face(path, index, origin, family, weights, italic, width, False, tuple(aliases))
        members.append(member)
        if not italic and not axes.keys().isdisjoint(("ital", "slnt")):
            members.append(member._replace(italic=True))
    return members


def is_complete(data: bytes) -> bool:
    """Tell whether a font file holds all its tables. HarfBuzz accepts a truncated file."""
    try:
        starts: tuple[int, ...] = (0,)
        if data.startswith(b"ttcf"):
            count = min(struct.unpack_from(">I", data, 8)[0], _MAX_FACES)
            starts = struct.unpack_from(f">{count}I", data, 12)
        return all(
            sum(struct.unpack_from(">II", data, start + 20 + 16 * table)) <= len(data)
            for start in starts
            for table in range(struct.unpack_from(">H", data, start + 4)[0])
        )
    except struct.error:
        return False


def by_name(members: list[Face]) -> dict[str, Family]:
    """Index faces by the key of every name that selects them. A family's own name wins."""
    families: dict[str, list[Face]] = {}
    aliases: dict[str, list[Face]] = {}
    for member in members:
        families.setdefault(name_key(member.family), []).append(member)
        for key in dict.fromkeys(map(name_key, member.aliases)):
            aliases.setdefault(key, []).append(member)
    return {key: tuple(found) for key, found in (aliases | families).items()}


def families_of(members: list[Face]) -> list[Family]:
    families: dict[str, list[Face]] = {}
    for member in members:
        families.setdefault(member.family, []).append(member)
    return [tuple(family) for family in families.values()]


def project_files(files: Files, names: list[str], report: Report) -> Iterator[str]:
    """Yield the fonts among *names*. A link that leads out of the project is an error."""
    for name in names:
        is_font = name.lower().endswith(SUFFIXES) and files.exists(name)
        if is_font and files.find(name, Where(name), report):
            yield name


def package_family(name: str) -> Family:
    """Return the family of an installed `fontpkg-*` package, or nothing.

    Its metadata is read directly: fontpkg's own lookup scans every installed distribution.
    """
    module = "_".join(["fontpkg", *re.findall(r"[a-z0-9]+", name.lower())])
    spec = importlib.util.find_spec(module)
    if spec is None or spec.origin is None:
        return ()
    folder = Path(spec.origin).parent
    try:
        metadata = json.loads((folder / "metadata.json").read_bytes())
        axes = {axis["tag"]: (axis["min"], axis["max"]) for axis in metadata["axes"]}
        return tuple(
            Face(
                folder / file["path"],
                0,
                "package",
                metadata["family"],
                (file["weight"],) * 2 if file["weight"] else axes.get("wght", (400, 400)),
                file["style"] != "normal",
                serif="SERIF" in metadata["category"],
            )
            for file in metadata["files"]
        )
    except (OSError, ValueError, KeyError):
        return ()


def package_families() -> list[Family]:
    """Return the families of all installed font packages, in a fixed order."""
    from importlib.metadata import entry_points

    names = sorted({entry.name for entry in entry_points(group="fontpkg.family")})
    return [family for family in map(package_family, names) if family]


def system_faces() -> list[Face]:
    members = []
    for path in sorted(set(_system_files())):
        try:
            members += read_faces(path, hb.Blob.from_file_path(path), "system")
        except (hb.HarfBuzzError, OSError, UnicodeError):
            continue
    # macOS hides its private fonts behind a dot. One of them draws a box for every character.
    return [m for m in members if m.family[0] != "." and name_key(m.family) != "lastresort"]


def _system_files() -> Iterator[Path]:
    for top in system_folders():
        for folder, _, names in os.walk(os.path.expanduser(top)):
            yield from (Path(folder, name) for name in names if name.lower().endswith(SUFFIXES))


def system_folders() -> list[str]:
    windows = [
        os.path.join(os.environ.get("WINDIR", r"C:\Windows"), "Fonts"),
        os.path.join(os.environ.get("LOCALAPPDATA", "~"), "Microsoft", "Windows", "Fonts"),
    ]
    mac = ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
    data = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
    tops = [os.environ.get("XDG_DATA_HOME") or "~/.local/share", *data.split(":")]
    unix = [*(f"{top}/fonts" for top in tops if top), "~/.fonts"]
    return {"win32": windows, "darwin": mac}.get(sys.platform, unix)
