"""Mutants: the solution with one small mistake, which should cost a point."""
