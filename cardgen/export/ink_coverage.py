"""Measures how much ink a PDF asks for."""

from cardgen.diagnostics import counted
from cardgen.export.target import Destination

_DPI = 200  # Less would overstate line art, as pdfium draws no line thinner than a pixel.
_MOST_PAGES = 16


def ink_summary(path: str, out: Destination) -> str:
    """Compare a PDF in colour with its ink-saving edition."""
    colour, pages = _coverage(out.read(path))
    saving, _ = _coverage(out.read(path.removesuffix(".pdf") + "-ink-saving.pdf"))
    share = f" ({saving / colour:.0%} of the ink)" if colour else ""
    return (
        f"Ink cover of {path}, measured on {counted(pages, 'page')}: "
        f"{colour:.1%} in colour, {saving:.1%} ink-saving{share}."
    )


def _coverage(pdf: bytes) -> tuple[float, int]:
    """Return the mean of cyan, magenta and yellow over the paper: 0 is blank, 1 solid black.

    With it comes the number of pages measured: a long document is sampled at even steps, two
    pages at a time so that backs count too.
    """
    import pypdfium2
    from PIL import ImageStat

    with pypdfium2.PdfDocument(pdf) as document:
        step = 2 * -(-len(document) // _MOST_PAGES)
        numbers = [number for number in range(len(document)) if number % step < 2]
        means = []
        for number in numbers:
            page = document[number]
            means.append(ImageStat.Stat(page.render(scale=_DPI / 72).to_pil().reduce(4)).mean[:3])
            page.close()
    return 1 - sum(map(sum, means)) / (3 * 255 * len(means)), len(means)
