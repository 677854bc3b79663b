"""The frog that the player steers."""

# BEGIN SOLUTION
# STARTER: from objectdraw import VisibleImage, get_image
# STARTER:
from objectdraw import DrawingCanvas, Location, Text, VisibleImage, get_image

# END SOLUTION
OUCH = "Ouch!"  # VALUE: ouch


class Frog:
    # BEGIN SOLUTION
    # STARTER: """Say here what a Frog is."""
    # STARTER:
    # STARTER: def __init__(self):
    # STARTER:     # Part 2: what must a frog be told? Add those parameters above, and draw it.
    # STARTER:     pass
    # STARTER:
    # STARTER: # Part 2: add a method that hops towards a point.
    # STARTER: # Part 4: add methods that tell whether a car touches it, stop it, and revive it.
    """A frog that hops until it is hit, and can then be revived."""

    def __init__(self, home: Location, hop: float, message: Text, canvas: DrawingCanvas) -> None:
        self.home = home
        self.hop = hop
        self.message = message
        self.canvas = canvas
        self.picture = VisibleImage(get_image("frog.png"), home, canvas)
        self.alive = True
        self.go_home()

    def go_home(self) -> None:
        """Put the frog's centre where it starts."""
        self.picture.move_to(self.home)
        self.picture.move(-self.picture.get_width() / 2, -self.picture.get_height() / 2)

    def hop_towards(self, point: Location) -> None:
        """Make one hop, in whichever of the four directions is most nearly towards the point."""
        across = point.get_x() - (self.picture.get_x() + self.picture.get_width() / 2)
        down = point.get_y() - (self.picture.get_y() + self.picture.get_height() / 2)
        if abs(across) > abs(down):
            if across > 0:
                self.hop_by(self.hop, 0)
            else:
                self.hop_by(-self.hop, 0)
        elif down > 0:
            self.hop_by(0, self.hop)
        else:
            self.hop_by(0, -self.hop)

    def hop_by(self, dx: float, dy: float) -> None:
        """Move, unless that would take some of the frog out of the window."""
        left = self.picture.get_x() + dx
        top = self.picture.get_y() + dy
        fits_across = 0 <= left <= self.canvas.get_width() - self.picture.get_width()
        fits_down = 0 <= top <= self.canvas.get_height() - self.picture.get_height()
        if fits_across and fits_down:
            self.picture.move(dx, dy)

    def is_alive(self) -> bool:
        """Can the frog hop?"""
        return self.alive

    def touches(self, car: VisibleImage) -> bool:
        """Does any part of this car overlap the frog?"""
        return self.picture.overlaps(car)

    def squash(self) -> None:
        """Stop the frog, and tell the player."""
        self.alive = False
        self.picture.set_image(get_image("splat.png"))
        self.message.set_text(f"{OUCH} Click below the road to try again.")

    def revive(self) -> None:
        """Start again from below the road."""
        self.alive = True
        self.picture.set_image(get_image("frog.png"))
        self.message.set_text("")
        self.go_home()

    # END SOLUTION
