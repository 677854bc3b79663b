"""Variants of a solution, which test its checks: mutants should fail, and disguises pass."""
