"""Lets the same SQL run on SQLite and on MySQL. It is given, and you need not read it."""
