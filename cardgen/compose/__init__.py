"""Cards' Frames go in; pages and tables come out. Nothing is drawn or written here."""
