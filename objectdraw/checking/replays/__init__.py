"""Replays of failed checks: filming a run, and cutting out the part that was judged."""
