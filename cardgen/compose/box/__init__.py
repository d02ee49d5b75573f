"""Tuck boxes sized from the cards that go in them, and dividers between the decks."""
