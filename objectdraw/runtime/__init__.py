"""Who runs when: the scheduler, its tasks, and its two clocks. Nothing here knows of shapes."""
