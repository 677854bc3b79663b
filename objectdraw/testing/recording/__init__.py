"""The record of a run, as plain data, and the recorder that writes it."""
