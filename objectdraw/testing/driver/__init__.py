"""The driver: `launch` loads a program with no display, and `App` acts on it."""
