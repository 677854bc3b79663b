"""A class: a function of its lab, its downloads and what people typed. Read run.py first."""
