from .base import Piece


class Rook(Piece):
    LETTER = "R"
    FAR = True
    DIRS = ((1, 0), (-1, 0), (0, 1), (0, -1))


class Bishop(Piece):
    LETTER = "B"
    FAR = True
    DIRS = ((1, 1), (-1, 1), (1, -1), (-1, -1))


class Queen(Piece):
    LETTER = "Q"
    FAR = True
    DIRS = Rook.DIRS + Bishop.DIRS


class King(Piece):
    LETTER = "K"
    DIRS = Queen.DIRS


class Knight(Piece):
    LETTER = "N"
    DIRS = ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1))


class Pawn(Piece):
    LETTER = "P"

    def targets(self, board, x, y):
        d = 1 if self.color == "white" else -1
        home = 1 if d == 1 else board.h - 2
        out = []
        if board.inside(x, y + d) and board.get(x, y + d) is None:
            out.append((x, y + d))
            if y == home and board.inside(x, y + 2 * d) and board.get(x, y + 2 * d) is None:
                out.append((x, y + 2 * d))
        for a in (x - 1, x + 1):
            if (
                board.inside(a, y + d)
                and board.get(a, y + d) is not None
                and board.get(a, y + d).color != self.color
            ):
                out.append((a, y + d))
        return out
