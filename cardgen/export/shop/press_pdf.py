"""A PDF of CMYK pictures, one side of a card a page."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from cardgen.compose.shops import Product
from cardgen.draw.forms import numbers, text_string
from cardgen.draw.pdf_file import PdfFile
from cardgen.export.shop.cmyk import Profile
from cardgen.frame.units import PT

if TYPE_CHECKING:
    from PIL.Image import Image

# PDF/X wants both dates. They are fixed, so that a build repeats.
_DATE = "(D:20000101000000Z)"


def compressed(images: Iterable["Image"]) -> Iterator[bytes]:
    """Yield each CMYK picture, deflated. JPEG's ringing would overshoot the ink limit."""
    from cardgen.draw.png import deflated_rows

    for image in images:
        yield deflated_rows(image)


def press_pdf(
    title: str,
    pictures: Iterable[bytes],
    order: Iterable[int],
    product: Product,
    bleed: float,
    profile: Profile | None,
) -> bytes:
    """*order* gives each page's picture. Only with a *profile* is the file PDF/X-1a."""
    file = PdfFile()
    tree = file.reserve()
    edge = bleed / PT
    width, height = (side / PT + 2 * edge for side in product.size)
    columns, rows = product.pixels
    image = (
        f"/Type/XObject/Subtype/Image/Width {columns}/Height {rows}/ColorSpace/DeviceCMYK"
        f"/BitsPerComponent 8/Filter/FlateDecode"
        f"/DecodeParms<</Predictor 15/Colors 4/Columns {columns}>>"
    )
    images = [file.add(image, picture) for picture in pictures]
    content = file.add("", f"q {numbers((width, 0, 0, height, 0, 0))} cm /Card Do Q".encode())
    whole = numbers((0, 0, width, height))
    trim = numbers((edge, edge, width - edge, height - edge))
    pages = [
        file.add(
            f"<</Type/Page/Parent {tree}/MediaBox[{whole}]/BleedBox[{whole}]/TrimBox[{trim}]"
            f"/Resources<</XObject<</Card {images[number]}>>>>/Contents {content}>>"
        )
        for number in order
    ]
    file.fill(tree, f"<</Type/Pages/Count {len(pages)}/Kids[{' '.join(pages)}]>>")
    catalog = f"/Type/Catalog/Pages {tree}"
    info = f"/Title{text_string(title)}/Creator(cardgen)/Producer(ReportLab)"
    if profile:
        catalog += (
            "/OutputIntents[<</Type/OutputIntent/S/GTS_PDFX/OutputConditionIdentifier(Custom)"
            f"/Info{text_string(profile.name)}"
            f"/DestOutputProfile {file.deflated('/N 4', profile.data)}>>]"
        )
        info += f"/GTS_PDFXVersion(PDF/X-1a:2003)/Trapped/False/CreationDate{_DATE}/ModDate{_DATE}"
    # PDF/X-1a:2003 rests on PDF 1.4, and the file uses nothing later.
    return b"%PDF-1.4" + file.finish(f"<<{catalog}>>", f"<<{info}>>")[8:]
