"""Plays whole games of Senruo. docs/senruo.md gives the method and the results."""
