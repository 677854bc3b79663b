"""The checker: the trusted process that runs a lab's checks under pytest, and gives the verdicts."""
