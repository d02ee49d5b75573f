"""No bundled font may join a sign with its neighbour, which would change what was typed."""

import string
import unicodedata

import pytest
import uharfbuzz as hb
from support.layouts import runs

from cardgen.layout.text import catalog
from cardgen.layout.text.typeface import Typeface

SIGNS = string.punctuation + "¨¯´¸ˆˇ˘˙˚˛˜˝°·–—‘’“”"
FACES = [face for name in catalog.BUNDLED for face in catalog.package_family(name)]


@pytest.mark.parametrize("member", FACES, ids=lambda member: member.path.name)
def test_every_sign_keeps_a_glyph_of_its_own(member):
    face = Typeface(member, hb.Blob.from_file_path(member.path), "", member.weights[0], None)
    signs = [sign for sign in SIGNS if face.has(sign)]
    for features in ({"lnum": True}, {"smcp": True}):
        for sign in signs:
            text = sign.join(["", *string.ascii_letters, *string.digits, *signs, ""])
            assert [glyph.text for glyph in face.shape(text, features)] == list(text)


def test_letters_are_still_joined_beside_a_tilde(laid):
    layout = "elements: {t: {type: text, box: safe, text: '{{ card.text }}'}}"
    [(run, _)] = runs(laid(layout, "[{name: A, text: ~gold~fish g\u0303 ~e}]").frame)
    joined = [glyph.text for glyph in run.glyphs if len(glyph.text) > 1]
    assert joined == ["fi", unicodedata.normalize("NFC", "g\u0303")]
