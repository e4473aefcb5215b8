"""Judges a configuration by rules. `reading` makes typed resources of files, and `checking` runs `rules` on them."""
