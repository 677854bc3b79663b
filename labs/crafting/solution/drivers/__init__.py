"""Lets the same SQL run on SQLite and on MySQL. It is given, and you need not read it."""

import objectdraw  # noqa: F401  (If this Python is too old for the drivers, it says so.)
