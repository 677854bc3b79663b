"""The player: the untrusted process that runs a submission, and does as the checker asks."""
