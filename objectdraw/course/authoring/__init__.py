"""A lab as its author writes it: a folder, with markers and values in its files."""
