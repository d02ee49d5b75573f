"""Finished Frames go in, and files come out. Each target has a module, and none imports another."""
