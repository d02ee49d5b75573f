# The project: what the game is, and where its cards and layouts lie.
#
#   cardgen edit       designs the cards by dragging
#   cardgen preview    shows the cards, and follows every save
#   cardgen check      lists every mistake, with its line
#   cardgen build      writes print sheets, images and a virtual table into build/
format: 1
rich_text: true   # tags such as <b>, icons such as {wood}, curly quotes and hyphens

game:
  title: Wayfarers
  version: "0.1"
  players: 2
  hand_size: 4                # a constant of your own: card text quotes it as {game.hand_size}

size: poker                   # or bridge, tarot, mini, 50x70 (mm), 2.5x3.5in
layout: layouts/card.yaml     # a type, a deck or a card may name another
back: layouts/back.yaml       # a layout, or a picture

# Card text takes **bold**, *italic* and icons such as {coin}, {heart} or {card}.
icons:
  gold: {src: coin, color: "#a8730f"}     # a built-in icon recoloured, or an SVG file of yours
keywords:
  Travel: {weight: bold, color: "#1f5f57"}    # styled wherever it stands

# The columns that each type of card has, besides name, count, text and art.
# A wrong value, or a misspelt type or column, is then an error on its row.
types:
  place:
    fields:
      cost: {type: whole, min: 0, max: 9}
      points: {type: whole, min: 0, max: 9}
      flavor: {type: text, required: false}
  gear:
    fields:
      cost: {type: whole, min: 0, max: 9}
      icon: text
  event:
    fields:
      icon: text

decks:
  journey:
    name: Journey
    cards: cards.csv          # or an .xlsx, .ods or .json file, or a list right here
    # total: 18               # makes it an error if the counts add up to anything else

# The game's own rules about its cards.
checks:
  - name: No place is worth more than it costs
    each: card
    where: card.type == 'place'
    require: card.points <= card.cost
    field: points
