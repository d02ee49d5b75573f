"""The visual editor: the preview's server and state, with a page that changes the user's files."""
