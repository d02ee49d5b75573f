"""A page on loopback that follows every save.

A save is answered in two steps. `snapshot` loads the project and lays out only the cards on screen,
which the page shows at once. Then `reloader` runs the whole check, which pauses for the page's
requests and is dropped at the next save. Pictures are drawn when asked for, and named by their
content, so the browser keeps those that have not changed.
"""
