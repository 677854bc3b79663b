"""The marking page: a small web server, for one person, over a graded class's folder."""
