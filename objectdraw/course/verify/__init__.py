"""Testing a lab's checks: against known attempts, and against variants of its solution."""
