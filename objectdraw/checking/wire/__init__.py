"""How a check uses code that lives in the player: requests, copied values and handles."""
