"""What makes a run the same on every machine: counted steps, virtual time and seeded chance."""
