"""The papers that everything is cut from."""

import re
from dataclasses import dataclass

INK = "#1d1a22"
PAPER = "#f6ecd6"
WHITE = "#fffaf0"
SKIN = "#f3d7b0"
GOLD = "#dba84e"
STRAW = "#d2b078"
WOOD = "#6b4630"
STEEL = "#dfe5e6"
FLAME = "#e8632c"
EMBER = "#f9bd55"
CRIMSON = "#c2382f"
INDIGO = "#2c4270"
VIOLET = "#6a4a9c"
SPIRIT = "#c9b3ee"
JADE = "#4f9160"
TALISMAN = "#f7d98a"
BRONZE = "#8f7a52"
MOONLIGHT = "#d2daf5"
FIRELIGHT = "#ffe3c4"


def mix(first: str, second: str, share: float) -> str:
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def lit(body: str, colour: str) -> str:
    """A drawing under coloured light: white turns to that colour, and black stays black."""
    light = bytes.fromhex(colour[1:])

    def tinted(found: re.Match[str]) -> str:
        pairs = zip(bytes.fromhex(found[0][1:]), light, strict=True)
        return "#" + bytes(a * b // 255 for a, b in pairs).hex()

    return re.sub("#[0-9a-f]{6}", tinted, body)


def hazed(body: str, colour: str, share: float = 1) -> str:
    """A drawing seen through coloured air; at 1, its plain silhouette."""
    return re.sub("#[0-9a-f]{6}", lambda found: mix(found[0], colour, share), body)


@dataclass(frozen=True)
class Light:
    """The colours of one hour of the day. The land darkens from horizon to ground."""

    sky: str
    horizon: str
    sun: str
    land: str
    ground: str

    def depth(self, nearness: float) -> str:
        """The colour of a layer: 0 at the horizon, 1 under our feet."""
        if nearness < 0.6:
            return mix(self.horizon, self.land, nearness / 0.6)
        return mix(self.land, self.ground, (nearness - 0.6) / 0.4)


DAWN = Light("#eeb08f", "#fbecd0", "#fffaf0", "#a9788a", "#35263a")
DAY = Light("#a9ccd0", "#f8f0d8", "#fffaf0", "#5f8f98", "#1c3038")
NOON = Light("#ecc884", "#fbf1d6", "#fffaf0", "#b98a55", "#38271f")
DUSK = Light("#d9785a", "#fadfa8", "#fff4d6", "#a05a58", "#2f1c28")
MIST = Light("#c5d2c0", "#f6f0da", "#fffaf0", "#6b9483", "#1b302d")
RAIN = Light("#8497ab", "#e4e6df", "#f3f1e6", "#62788f", "#1d2635")
NIGHT = Light("#27375f", "#a9bcd3", "#fbf3d8", "#4a6190", "#161b30")
FIRE = Light("#8f2f2c", "#f9c277", "#fdebb8", "#ad4a33", "#2a1418")
OMEN = Light("#6d548f", "#ecd7dc", "#fdf3e4", "#7d6099", "#221a33")
FROST = Light("#b9c4dc", "#f7efe2", "#e8a37f", "#7686b0", "#202642")
LAMP = Light("#d9a566", "#f8e3b4", "#fffaf0", "#a06b42", "#33201b")
STORM = Light("#4f6478", "#dfe3d6", "#f7f3df", "#55707c", "#19232e")
LAGOON = Light("#5fa3ad", "#f3f0d4", "#fffaf0", "#3f8590", "#16303a")
BLOSSOM = Light("#e9b3bd", "#fdf1e2", "#fffaf0", "#b07f94", "#3a2638")
ASH = Light("#8d8585", "#f0e2cc", "#fdf3de", "#7c6c6a", "#271f24")
BLOOD = Light("#5c2032", "#f2bfa4", "#fbe6cf", "#a24a4c", "#2a1420")
VENOM = Light("#7f9a62", "#f1f0c6", "#fbfbe0", "#61804f", "#1e2b22")
