"""Writing a class's grades, gradebook and feedback."""
