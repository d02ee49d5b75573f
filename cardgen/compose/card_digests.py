"""What each card looks like, in brief, so that unchanged cards need not be laid out again."""

from typing import NamedTuple

from cardgen.frame.digests import Digests
from cardgen.frame.model import Frame, Outline, Size
from cardgen.frame.text import printed_text
from cardgen.layout.faces import Faces
from cardgen.load.project import Card


class CardDigest(NamedTuple):
    face: str  # Equal keys mean equal pictures.
    back: str
    width: float
    height: float
    shape: Outline
    text: str  # These are the words on its face.

    @classmethod
    def of(cls, face: Frame, back: Frame, digests: Digests) -> "CardDigest":
        keys = digests.of(face), digests.of(back)
        return cls(*keys, face.width, face.height, face.shape, printed_text(face))

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def form(self) -> tuple[float, float, Outline]:
        """Cards of one form can be stacked, and can share a sheet."""
        return self.width, self.height, self.shape


class CardDigests:
    def __init__(self, faces: Faces) -> None:
        self._faces = faces
        self._digests = Digests()
        self.known: dict[str, CardDigest] = {}  # The layout stage fills this, by uid.

    def __call__(self, card: Card) -> CardDigest:
        digest = self.known.get(card.uid)
        if digest is None:
            face, back = self._faces.face(card), self._faces.back(card)
            digest = self.known[card.uid] = CardDigest.of(face, back, self._digests)
        return digest
