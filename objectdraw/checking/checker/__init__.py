"""The checker: the trusted process that runs a lab's checks, and gives the verdicts."""
