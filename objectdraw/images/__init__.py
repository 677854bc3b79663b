"""Image files: finding, decoding and resizing them, and the shape that shows one."""
