"""Keeping a submission away from the machine that grades it."""
