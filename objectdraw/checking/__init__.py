"""Running a lab's checks on one folder, and saying what they found. Start at runner.py.

A handout carries this package, so it may import nothing from `course`.
"""
