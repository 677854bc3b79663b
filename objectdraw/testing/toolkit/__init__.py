"""What a check may ask of a recording: things, their paths, and the words on the screen."""
