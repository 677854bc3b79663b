"""Drawing a frame with Pillow, pixel for pixel as a window would, as nearly as can be."""

from __future__ import annotations

import functools
from collections.abc import Iterable

from objectdraw.coaching.packages import missing_package
from objectdraw.display import look
from objectdraw.scene.figure import Figure
from objectdraw.scene.font import FontSpec, line_width
from objectdraw.scene.frame import Frame

try:
    from PIL import Image, ImageDraw, ImageFont
except ImportError:
    raise ImportError(missing_package("Making a picture", "Pillow")) from None

# For each face, its files on Linux, macOS and Windows, and a wider one that most Linuxes have.
_FONT_FILES = {
    "sans": ("LiberationSans", "Arial", "arial", "DejaVuSans"),
    "serif": ("LiberationSerif", "Times New Roman", "times", "DejaVuSerif"),
    "mono": ("LiberationMono", "Courier New", "cour", "DejaVuSansMono"),
}
_STYLE_ENDINGS = {  # By whether it is bold, and whether it is italic.
    (False, False): ("-Regular", "", "", ""),
    (True, False): ("-Bold", " Bold", "bd", "-Bold"),
    (False, True): ("-Italic", " Italic", "i", "-Oblique"),
    (True, True): ("-BoldItalic", " Bold Italic", "bi", "-BoldOblique"),
}


def draw_frame(frame: Frame) -> Image.Image:
    x, y, width, height = frame.canvas
    canvas = Image.new("RGB", (width, height), frame.background)
    draw_figures(canvas, frame.shape_figures())
    picture = Image.new("RGB", frame.size, look.PANEL)
    picture.paste(canvas, (x, y))
    draw_figures(picture, frame.widgets)
    return picture


def with_gif_colors(picture: Image.Image) -> Image.Image:
    """Cut a picture down to 256 colours, with no speckle to flicker from frame to frame."""
    return picture.quantize(method=Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)


def draw_figures(picture: Image.Image, figures: Iterable[Figure]) -> None:
    pen = ImageDraw.Draw(picture)
    for figure in figures:
        points, color, thickness = figure.points, figure.color, figure.line_width
        if figure.image is not None:
            width, height, rgba = figure.image.pixels
            image = Image.frombytes("RGBA", (width, height), rgba)
            picture.paste(image, (points[0], points[1]), image)
        elif figure.font is not None:
            _draw_text(pen, figure, figure.font, picture.width)
        elif figure.kind in ("rectangle", "oval"):
            draw = pen.rectangle if figure.kind == "rectangle" else pen.ellipse
            left, top, right, bottom = points
            if thickness:  # Pillow draws a thick line inside the box, and Tk astride it.
                before, after = thickness // 2, (thickness - 1) // 2
                box = (left - before, top - before, right + after, bottom + after)
                draw(box, outline=color, width=thickness)
            else:
                draw((left, top, right - 1, bottom - 1), fill=color)
        elif thickness:
            # Going one side past the start gives the first corner its joint too.
            closing = points[:4] if figure.kind == "polygon" else ()
            pen.line(points + closing, fill=color, width=thickness, joint="curve")
        else:
            pen.polygon(points, fill=color)


def _draw_text(pen: ImageDraw.ImageDraw, figure: Figure, font: FontSpec, right_edge: int) -> None:
    """Put each letter where the scene says that it is, whichever font this machine has."""
    x, foot = figure.points[:2]
    for letter in figure.text:
        room = line_width(letter, font)
        if -room <= x <= right_edge and not letter.isspace():
            mask, dx, dy = _letter(letter, font, room)
            pen.bitmap((x + dx, foot + dy), mask, fill=figure.color)
        x += room


@functools.lru_cache(maxsize=4096)
def _letter(letter: str, font: FontSpec, room: int) -> tuple[Image.Image, int, int]:
    """A letter's ink, and where that starts from the left end of its baseline."""
    face = _face(font)
    left, top, right, bottom = map(int, face.getbbox(letter, anchor="ls"))
    mask = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
    ImageDraw.Draw(mask).text((-left, -top), letter, fill=255, font=face, anchor="ls")
    natural = face.getlength(letter)
    if room and natural > room + 1:
        mask = mask.resize((max(round(mask.width * room / natural), 1), mask.height))
    return mask, left, top


@functools.lru_cache(maxsize=64)
def _face(font: FontSpec) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    endings = _STYLE_ENDINGS[font.bold, font.italic]
    for name, ending in zip(_FONT_FILES[font.face], endings, strict=True):
        try:
            return ImageFont.truetype(f"{name}{ending}.ttf", font.size)
        except OSError:
            continue
    return ImageFont.load_default(font.size)
