"""Omissions: the solution with a part left unwritten, which should cost its points."""
