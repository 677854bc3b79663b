"""objectdraw draft: writing a lab's checks from its solution and its demo."""
