"""Starting the grader's processes, exchanging messages with them, and ending them."""
