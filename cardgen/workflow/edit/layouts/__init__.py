"""Reads a layout as the editor shows it, and turns the user's gestures into changes of its YAML."""
