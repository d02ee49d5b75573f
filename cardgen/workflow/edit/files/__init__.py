"""Changes the user's files by splicing, so that every byte outside a change stays as it was."""
