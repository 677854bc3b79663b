"""Disguises: ways to draw or write the same game, none of which should lose a point."""
