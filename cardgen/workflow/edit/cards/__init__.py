"""Reads the cards' cells as they are typed, and changes them in YAML and CSV."""
