"""cardgen's own words: the catalogue, one file a language, and what a project replaces in it."""
