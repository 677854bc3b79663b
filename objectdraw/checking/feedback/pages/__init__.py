"""The feedback page and its replay player, for the self-check and the class report alike."""
