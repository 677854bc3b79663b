"""Adding up one student's score, and telling whether it is final."""
