"""Copies a build's save and saved objects into the game's own folders."""

import json
import os
import sys
from pathlib import Path

from cardgen.load.files import content_hash, file_hash
from cardgen.load.saving import replace_file

# The hash of each file that cardgen has put under Saves. The game lists every .json as a save.
INSTALLED_LIST = ".cardgen-installed"
_GAME = "Tabletop Simulator"
# This marks a game folder that cardgen had to make, so that it is not mistaken for the game's.
_MADE_HERE = ".made-by-cardgen"


def install(out_folder: Path, game: Path) -> list[Path]:
    """Return the files now in place. If one there is not cardgen's, nothing at all is copied.

    The pictures stay in *out_folder*, or at the base URL, where the save looks for them.
    """
    saves = game if game.name.casefold() == "saves" else game / "Saves"
    files = {name: source.read_bytes() for name, source in _sources(out_folder).items()}
    hashes = _read_hashes(saves / INSTALLED_LIST)
    for name, data in files.items():
        target = saves / name
        known = hashes.get(name, ""), content_hash(data)
        if os.path.lexists(target) and (target.is_symlink() or file_hash(target) not in known):
            raise FileExistsError(
                f"{target} was not installed by cardgen, or has changed since. "
                "Rename or remove it, then install again"
            )
    if not game.exists():
        replace_file(game / _MADE_HERE, b"")
    try:
        for name, data in files.items():
            replace_file(saves / name, data)
            hashes[name] = content_hash(data)
    finally:
        replace_file(saves / INSTALLED_LIST, json.dumps(hashes, indent=1, sort_keys=True).encode())
    return [saves / name for name in files]


def game_folder(platform: str = sys.platform) -> Path:
    """Return the first of the game's possible folders that it uses, or else its usual one."""
    home = Path.home()
    if platform == "win32":
        documents = [*_moved_documents(), home / "Documents", home / "OneDrive" / "Documents"]
        parents = [folder / "My Games" for folder in documents]
    elif platform == "darwin":
        parents = [home / "Library"]
    else:
        flatpak = home / ".var/app/com.valvesoftware.Steam/.local/share"
        parents = [home / ".local/share", flatpak, home / "snap/steam/common/.local/share"]
    return next((p / _GAME for p in parents if is_in_use(p / _GAME)), parents[0] / _GAME)


def is_in_use(game: Path) -> bool:
    """Tell the game's own folder from one that is absent, or that only an install has made."""
    try:
        names = set(os.listdir(game)) - {".DS_Store"}
    except OSError:
        return False
    return names != {_MADE_HERE, "Saves"}


def _moved_documents() -> list[Path]:
    if sys.platform == "win32":
        import winreg

        shell = r"Software\Microsoft\Windows\CurrentVersion\Explorer\User Shell Folders"
        try:
            with winreg.OpenKey(winreg.HKEY_CURRENT_USER, shell) as key:
                return [Path(os.path.expandvars(winreg.QueryValueEx(key, "Personal")[0]))]
        except OSError:
            pass
    return []


def _sources(out_folder: Path) -> dict[str, Path]:
    """Return what to copy, by its path under Saves."""
    tts = out_folder / "tts"
    pictures = sorted(tts.glob("*.table.jpg"))
    if not pictures:
        raise ValueError(f"{out_folder} holds no table to install; build the tts target first")
    game = pictures[0].name.removesuffix(".table.jpg")
    sources = {name: tts / name for name in (f"{game}.json", f"{game}.png")}
    for path in sorted((tts / "objects").glob("*")):
        if path.suffix in (".json", ".png"):
            sources[f"Saved Objects/{game}/{path.name}"] = path
    return sources


def _read_hashes(path: Path) -> dict[str, str]:
    try:
        hashes = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return {}
    return hashes if isinstance(hashes, dict) else {}
