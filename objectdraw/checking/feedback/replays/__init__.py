"""Replays of failed checks, cut from the record of the very run that was judged."""
