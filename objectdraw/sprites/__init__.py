"""Shapes for games, cut from a sheet of small pictures: sprites and tile layers."""
