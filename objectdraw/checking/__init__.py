"""Running a lab's checks on one folder, and saying what they found. A handout stops here."""
