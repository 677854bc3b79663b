"""Playing a variant with the demo and with seeded input, in the process where it runs."""
