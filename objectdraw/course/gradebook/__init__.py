"""A course system's exported gradebook: reading it, and filling in one column."""
