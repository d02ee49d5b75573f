"""The game's units: x runs right, z away from the first player, and y up.

Berserk Games publishes no sizes. These are the ones that makers of mods have measured.
"""

CARD_HEIGHT = 3.06  # Sizes are at scale 1. A card's width follows its picture.
UNIT = 88.9 / CARD_HEIGHT  # One unit has this many millimetres, if that card is a poker card.
TILE_HEIGHT = 2.0
FIGURINE_HEIGHT = 2.0
BAG_WIDTH = 2.7
BOOKLET_HEIGHT = 5.0
DIE_WIDTH = 1.15
FONT_POINTS = 100  # This font size gives text one unit high.

TABLE = "Table_RPG"
TABLE_WIDTH, TABLE_DEPTH = 56.0, 36.6  # These are measured inside the rim.
SURFACE = 0.96
HAND_Z = 20.5
UPRIGHT = 180.0  # At this rotY, the first player can read a card.

SEAT_COLORS = {
    "White": (1.0, 1.0, 1.0),
    "Blue": (0.118, 0.53, 1.0),
    "Red": (0.856, 0.1, 0.094),
    "Green": (0.192, 0.701, 0.168),
    "Yellow": (0.905, 0.898, 0.172),
    "Purple": (0.627, 0.125, 0.941),
    "Orange": (0.956, 0.392, 0.113),
    "Pink": (0.96, 0.439, 0.807),
}
