"""The release number, kept apart so that any stage can read it."""

__version__ = "1.1.0"
