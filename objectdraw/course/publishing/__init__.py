"""What is built from a lab and given out: the handout, and the Gradescope autograder."""
