# Everything in a game's box that is not a card: each is a deck with another kind, size and shape.
format: 1
rich_text: true
game: {title: Lantern Harbour, version: "1.0", players: 2}
box: {color: "#1f4458"}

decks:
  orders:
    name: Orders
    cards:
      - {name: Set Sail, text: Move your ship up to **two** squares., count: 4}
      - {name: Haul Nets, text: "Take one {coin} for each empty square beside you.", count: 2}
  weather:
    name: Weather
    cards:
      - {name: Fog, text: Every lantern is turned to its dark side., count: 2}
      - {name: Fair Wind, text: Every ship moves one square further.}

  lanterns:                       # a `back` makes a token two-sided
    name: Lanterns
    kind: token
    size: 25
    shape: round
    layout: layouts/token.yaml
    back: layouts/token-dark.yaml
    cards:
      - {name: Lit, icon: sun, count: 8}
  cargo:
    name: Cargo
    kind: token
    size: 22
    shape: hex
    layout: layouts/token.yaml
    cards:
      - {name: Gems, icon: gem, count: 5}
      - {name: Coin, icon: coin, count: 7}

  captains:
    name: Captains
    kind: standee
    size: 26x38
    layout: layouts/standee.yaml
    cards:
      - {name: Ada, color: "#9c3326"}
      - {name: Bram, color: "#27608f"}

  board:                          # larger than the paper, so it is printed in tiles
    name: Board
    kind: board
    size: 340x260
    layout: layouts/board.yaml
    cards:
      - {name: The Harbour}

  logs:
    name: Ship's logs
    kind: sheet
    size: a5
    layout: layouts/log.yaml
    cards:
      - {name: Ship's Log, count: 2}
