"""The pages, style sheets and scripts that come with cardgen."""

from pathlib import Path


def resource(*paths: str) -> str:
    """Return the text of these files, joined. Each path starts at the package's folder."""
    return "".join((Path(__file__).parents[1] / path).read_text("utf-8") for path in paths)
