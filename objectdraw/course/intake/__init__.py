"""From what students hand in, and how course systems pack it, to clean submissions.

Each course system has a module with a `read`, which download.py lists. What goes back to a course
system is in `gradebook` and `outputs`.
"""
