"""The pages, style sheets and scripts that come with cardgen."""

import re
from pathlib import Path

_IMPORT_OR_EXPORT = re.compile(r"^import [^;]*;\n|^export ", re.MULTILINE)


def resource(*paths: str) -> str:
    """Return the text of these files, joined. Each path starts at the package's folder."""
    return "".join((Path(__file__).parents[1] / path).read_text("utf-8") for path in paths)


def joined_script(*paths: str) -> str:
    """Join ES modules into one script, since a page that is opened from disk cannot import.

    Each module must stand after those that it imports, and their top-level names must differ.
    """
    return _IMPORT_OR_EXPORT.sub("", resource(*paths))
