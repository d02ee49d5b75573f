"""Sheets for a home printer: cards, other components and the calibration page."""
