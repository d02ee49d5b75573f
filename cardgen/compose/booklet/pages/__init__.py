"""Slices go in, and pages come out: breaks, running heads, covers and folding."""
