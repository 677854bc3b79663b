class Piece:
    LETTER = "?"
    DIRS = ()
    FAR = False

    def __init__(self, color):
        self.color = color

    def getLetter(self):
        return self.LETTER if self.color == "white" else self.LETTER.lower()

    def targets(self, board, x, y):
        out = []
        for dx, dy in self.DIRS:
            a, b = x + dx, y + dy
            while board.inside(a, b):
                other = board.get(a, b)
                if other is None or other.color != self.color:
                    out.append((a, b))
                if other is not None or not self.FAR:
                    break
                a, b = a + dx, b + dy
        return out
