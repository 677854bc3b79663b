"""Running the tests that a student wrote, and finding out what they are worth."""
