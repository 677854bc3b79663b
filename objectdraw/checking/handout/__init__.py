"""What a student runs from their handout: the program, the self-check and the hand-in."""
