"""The report on a graded class: its own page, a page for each student, and similar work."""
