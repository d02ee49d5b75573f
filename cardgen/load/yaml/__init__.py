"""YAML and JSON text goes in; nodes that know their line and column come out."""
