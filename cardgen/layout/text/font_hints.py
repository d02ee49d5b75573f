"""Says how to get a font that is missing, with the command for the way cardgen was installed."""

import re
import shlex
import sys
import unicodedata
from pathlib import Path

_NOTO_SCRIPTS = frozenset({"arabic", "khmer", "tamil", "telugu", "thai"})


def install_advice(family: str) -> str | None:
    """Return the command that installs a family's package, or None for a file's name."""
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9 _-]{0,60}", family):
        return None
    package = "-".join(["fontpkg", *re.findall(r"[a-z0-9]+", family.lower())])
    pipx = f"pipx inject cardgen {package}"
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return pipx
    if Path(sys.prefix, "uv-receipt.toml").exists():
        return f"uv tool install cardgen --with {package}"
    python = f'"{sys.executable}"' if sys.platform == "win32" else shlex.quote(sys.executable)
    return f"{python} -m pip install {package} (under pipx: {pipx})"


def glyph_hint(character: str, folder: str) -> str:
    hint = f"Put a font that has it in the project's {folder}/ folder"
    script = unicodedata.name(character[0], "").partition(" ")[0].lower()
    if script in _NOTO_SCRIPTS:
        return f"{hint}, or run: {install_advice(f'Noto Sans {script}')}"
    return f"{hint}."
