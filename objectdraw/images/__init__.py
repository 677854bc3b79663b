"""Image files: reading and resizing them, the shape that shows one, and pictures of a window."""
