"""A class: a function of its lab, its downloads and what people typed. Start at graded.py."""
