"""Buttons, fields and the like: what they hold, where they go, and how they are shown."""
