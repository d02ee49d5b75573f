"""Where the game finds the pictures."""

from pathlib import PurePath
from urllib.parse import quote, urlsplit


def check_base_url(text: str) -> str:
    """Return the output folder's web address with one closing slash, or raise ValueError."""
    parts = urlsplit(text.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or "?" in text or "#" in text:
        raise ValueError(
            f"'{text}' is not the web address of a folder, such as https://you.github.io/game/"
        )
    return parts._replace(path=quote(parts.path.rstrip("/"), safe="/%:@+,=~") + "/").geturl()


def local_address(path: PurePath) -> str:
    """Return a file's address as the game saves it: its path as it is, with nothing encoded."""
    return f"file:///{str(path).removeprefix('/')}"
