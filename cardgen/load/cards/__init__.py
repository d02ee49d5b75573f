"""Rows go in; finished cards with typed fields come out."""
