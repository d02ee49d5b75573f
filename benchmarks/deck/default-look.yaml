format: 1
game: {title: Reference deck}
decks:
  cards: {size: poker, cards: cards.csv}
