"""What a student is told of a grade: as text, as a page, and in replays."""
