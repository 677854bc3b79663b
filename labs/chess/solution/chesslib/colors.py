# SOLUTION FILE
"""The two sides. White starts at rank 1 and moves up the board, and Black moves down."""

WHITE = "white"
BLACK = "black"


def opponent(color: str) -> str:
    """The other side."""
    return BLACK if color == WHITE else WHITE


def forward(color: str) -> int:
    """The change in rank when one of this side's pawns takes a step."""
    return 1 if color == WHITE else -1
