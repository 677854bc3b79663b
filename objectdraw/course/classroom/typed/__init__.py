"""What people type: marks, adjustments, and what each was given to."""
