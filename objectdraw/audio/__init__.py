"""Sounds: the clips that a program loads, and the speaker that plays them."""
