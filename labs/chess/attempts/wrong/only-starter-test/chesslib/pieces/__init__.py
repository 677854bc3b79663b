from .kinds import Bishop, King, Knight, Pawn, Queen, Rook


def make(letter):
    for cls in (King, Queen, Rook, Bishop, Knight, Pawn):
        if letter.upper() == cls.LETTER:
            return cls("white" if letter.isupper() else "black")
    raise ValueError("unknown piece " + letter)
