"""The Markdown goes in, and slices come out: lines, table rows and pictures."""
