"""Writing a lab's demo.py from a game that its author plays in a window."""
