"""The rules booklet: Markdown and the card database go in, and pages come out."""
