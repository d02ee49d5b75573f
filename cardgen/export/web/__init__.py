"""What the gallery, the preview and the page of `diff` have in common."""
