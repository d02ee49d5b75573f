"""Guesses how to read a bare data file: its sheets, its shape, its columns and its pictures.

A guess is a DataFile, such as a cards.yaml could state. The ordinary readers then follow it, so
the project that `init` writes gives the cards that the bare file gave.
"""
