"""What an instructor does with a lab: writing it, handing it out, grading it and marking it."""
