"""Fenced blocks that are drawn from the database. `registry` lists them."""
