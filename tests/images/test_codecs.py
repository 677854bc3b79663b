"""The picture codecs, compared with Pillow and fed broken files."""

import io
import random
import struct
import zlib

import pytest
from PIL import Image

from objectdraw.images.codecs import gif, png, ppm
from objectdraw.scene.image import Pixels

CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}
PNG_KINDS = [(0, depth) for depth in (1, 2, 4, 8, 16)] + [(3, depth) for depth in (1, 2, 4, 8)]
PNG_KINDS += [(color_type, depth) for color_type in (2, 4, 6) for depth in (8, 16)]
ADAM7 = ["16462646", "77777777", "56565656", "77777777", "36463646"]
ADAM7 += ADAM7[1:4]


def as_pillow_reads(data):
    image = Image.open(io.BytesIO(data))
    if image.format == "PNG" and image.mode.startswith("I"):  # convert() would clip, not scale
        image = Image.frombytes("L", image.size, image.convert("I").tobytes("raw", "I;16B")[::2])
    return Pixels(*image.size, image.convert("RGBA").tobytes())


def as_pillow_writes(image, file_format, **options):
    file = io.BytesIO()
    image.save(file, file_format, **options)
    return file.getvalue()


def noise(rng, mode, largest=20):
    size = rng.randint(1, largest), rng.randint(1, largest)
    return Image.frombytes(mode, size, rng.randbytes(size[0] * size[1] * len(mode)))


def indexed_noise(rng, size, colors):
    image = Image.frombytes("P", size, bytes(rng.choices(range(colors), k=size[0] * size[1])))
    image.putpalette(rng.randbytes(3 * colors))
    return image


def png_file(width, height, depth, color_type, stream, interlaced=False, **extra_chunks):
    header = struct.pack(">IIBBBBB", width, height, depth, color_type, 0, 0, interlaced)
    compressed = zlib.compress(stream)
    chunks = [("IHDR", header), *extra_chunks.items()]
    chunks += [("IDAT", compressed[:5]), ("IDAT", compressed[5:]), ("IEND", b"")]
    data = png.SIGNATURE
    for name, body in chunks:
        named = name.encode() + body
        data += struct.pack(">I", len(body)) + named + struct.pack(">I", zlib.crc32(named))
    return data


def random_png(rng, color_type, depth, interlaced):
    """Pillow writes few of these kinds, but random bytes under any filter are a valid picture."""
    width, height = rng.randint(1, 19), rng.randint(1, 19)
    row_widths = [width] * height
    if interlaced:
        pattern = [(ADAM7[y % 8] * 3)[:width] for y in range(height)]
        row_widths = [row.count(step) for step in "1234567" for row in pattern if step in row]
    sizes = [(count * CHANNELS[color_type] * depth + 7) // 8 for count in row_widths]
    stream = b"".join(bytes([rng.randrange(5)]) + rng.randbytes(size) for size in sizes)
    extra = {}
    if color_type == 3:
        extra = {"PLTE": rng.randbytes(3 << depth), "tRNS": rng.randbytes(1 << depth - 1)}
    return png_file(width, height, depth, color_type, stream, interlaced, **extra)


@pytest.mark.parametrize("interlaced", [False, True])
@pytest.mark.parametrize(("color_type", "depth"), PNG_KINDS)
def test_every_kind_of_png_reads_as_in_pillow(color_type, depth, interlaced):
    for seed in range(10):
        data = random_png(random.Random(seed), color_type, depth, interlaced)
        assert png.decode(data) == as_pillow_reads(data), seed


@pytest.mark.parametrize(
    ("color_type", "depth", "row", "clear"),
    [
        (0, 1, "80", "0001"),
        (0, 2, "90", "0002"),
        (0, 8, "0708", "0007"),
        (0, 16, "0102 0103", "0102"),
        (2, 8, "010203 010204", "0001 0002 0003"),
        (2, 16, "010203040506 010203040507", "0102 0304 0506"),
    ],
)
def test_a_png_may_name_one_see_through_color(color_type, depth, row, clear):
    data = png_file(2, 1, depth, color_type, bytes.fromhex("00" + row), tRNS=bytes.fromhex(clear))
    assert list(png.decode(data).rgba[3::4]) == [0, 255]


@pytest.mark.parametrize("interlace", [False, True])
@pytest.mark.parametrize("colors", [2, 5, 16, 256])
@pytest.mark.parametrize("size", [(1, 1), (17, 23), (150, 120)])
def test_gifs_read_as_in_pillow(size, colors, interlace):
    image = indexed_noise(random.Random(colors), size, colors)
    for options in ({}, {"transparency": 1, "comment": "hello"}, {"include_color_table": True}):
        data = as_pillow_writes(image, "GIF", interlace=interlace, **options)
        assert gif.decode(data) == as_pillow_reads(data), options


def test_an_animation_reads_as_its_first_frame():
    first, second = (indexed_noise(random.Random(seed), (9, 9), 8) for seed in (1, 2))
    data = as_pillow_writes(first, "GIF", save_all=True, append_images=[second], loop=0)
    assert gif.decode(data).rgba == first.convert("RGBA").tobytes()


def red_dot_gif(screen, corner):
    """One pixel, red by its own palette and black by the file's."""
    start = b"GIF87a" + struct.pack("<HHBxx", *screen, 0x80) + bytes(6)
    frame = b"," + struct.pack("<HHHHB", *corner, 1, 1, 0x80) + b"\xff\0\0\0\0\0"
    return start + frame + b"\x02\x02\x44\x01\x00;"


def test_a_gif_frame_sits_at_its_offset_on_a_see_through_screen():
    red, clear = b"\xff\0\0\xff", bytes(4)
    assert gif.decode(red_dot_gif((3, 2), (1, 1))) == (3, 2, clear * 4 + red + clear)
    assert gif.decode(red_dot_gif((1, 1), (2, 0))) == (3, 1, clear * 2 + red)


@pytest.mark.parametrize("brightest", [1, 15, 255, 1000, 65535])
@pytest.mark.parametrize("kind", ["P2", "P3", "P5", "P6"])
def test_ppm_and_pgm_read_as_in_pillow(kind, brightest):
    grey = kind in ("P2", "P5")
    samples = random.Random(brightest).choices(range(brightest + 1), k=20 if grey else 60)

    def file(kind, samples):
        header = f"{kind}\n# a comment\n5 4\n{brightest}\n".encode()
        if kind in ("P2", "P3"):
            return header + " ".join(map(str, samples)).encode() + b"\n"
        return header + b"".join(n.to_bytes(1 + (brightest > 255), "big") for n in samples)

    # Pillow keeps deep greys deep, so it is shown the same picture in colour.
    in_color = file("P3", [n for n in samples for _ in "rgb"]) if grey else file(kind, samples)
    assert ppm.decode(file(kind, samples)) == as_pillow_reads(in_color)


def test_a_ppm_typed_in_notepad_reads():
    text = "P3 # kind\r\n2 1\r\n255\r\n255 0 0 # red\r\n0 0 255"
    assert ppm.decode(text.encode("utf-8-sig")) == (2, 1, b"\xff\0\0\xff\0\0\xff\xff")


def test_binary_pixels_may_look_like_spaces_and_comments():
    assert ppm.decode(b"P6 1 1 255\n\n# ").rgba == b"\n# \xff"


@pytest.mark.parametrize("seed", range(20))
def test_what_is_written_reads_back_here_and_in_pillow(seed):
    rng = random.Random(seed)
    size = rng.randint(1, 130), rng.randint(1, 130)
    few_colors = indexed_noise(rng, size, rng.choice([1, 2, 30, 256]))
    for codec, image in [(png, noise(rng, "RGBA")), (ppm, noise(rng, "RGB")), (gif, few_colors)]:
        pixels = Pixels(*image.size, image.convert("RGBA").tobytes())
        data = codec.encode(pixels)
        assert codec.decode(data) == as_pillow_reads(data) == pixels


def test_a_written_gif_rounds_opacity_to_all_or_nothing():
    data = gif.encode(Pixels(3, 1, bytes([0, 0, 0, 128, 9, 9, 9, 127, 5, 5, 5, 0])))
    assert list(as_pillow_reads(data).rgba[3::4]) == [255, 0, 0]


def test_what_a_gif_cannot_hold_is_sent_to_png():
    colorful = b"".join(bytes([n % 256, n // 256, 0, 255]) for n in range(257))
    for pixels in (Pixels(257, 1, colorful), Pixels(70_000, 1, bytes(280_000))):
        with pytest.raises(ValueError, match="use PNG"):
            gif.encode(pixels)


@pytest.mark.parametrize("codec", [png, gif, ppm])
def test_pixels_of_the_wrong_length_are_not_written(codec):
    with pytest.raises(ValueError, match="has 4 bytes of pixels, and its size needs 16"):
        codec.encode(Pixels(2, 2, bytes(4)))


@pytest.mark.parametrize(
    ("codec", "data", "reason"),
    [
        (png, b"", "it is not a PNG file"),
        (gif, png.SIGNATURE, "it is not a GIF file"),
        (ppm, b"P4 1 1 ", "it is not a PPM or PGM file"),
        (png, png_file(9000, 9000, 8, 6, b""), "it is 9000 by 9000 pixels, and the limit is 25,"),
        (gif, red_dot_gif((9000, 9000), (0, 0)), "it is 9000 by 9000 pixels, and the limit is"),
        (ppm, b"P6 9000 9000 255\n", "it is 9000 by 9000 pixels, and the limit is"),
        (png, png_file(0, 1, 8, 6, b""), "nothing to show"),
        (png, png_file(1, 1, 3, 0, b"\0\0"), "its header is damaged"),
        (png, png_file(1, 1, 8, 0, b"\5\0"), "its pixels are damaged"),
        (png, png_file(1, 2, 8, 0, b"\0\0"), "it is cut short"),
        (png, png_file(1, 1, 8, 3, b"\0\0"), "its palette is missing"),
        (gif, b"GIF89a\1\0\1\0\0\0\0;", "it has no picture in it"),
        (ppm, b"P2 1 1 0 0", "its brightest value is 0"),
        (ppm, b"P2 1 1 9 10", "it has a value of 10, above its brightest of 9"),
        (ppm, b"P2 1 1 9 -1", "not all whole numbers"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_the_reason(codec, data, reason):
    with pytest.raises(ValueError, match=reason):
        codec.decode(data)


def sample_files(rng):
    yield png, random_png(rng, *rng.choice(PNG_KINDS), rng.random() < 0.5)
    yield gif, as_pillow_writes(indexed_noise(rng, (17, 16), 4), "GIF", transparency=0)[:-1]
    yield ppm, as_pillow_writes(noise(rng, "RGB", largest=6), "PPM")
    yield ppm, b"P2 2 2 9 1 2 3 4"


@pytest.mark.parametrize("seed", range(3))
def test_a_file_cut_anywhere_is_refused(seed):
    for codec, data in sample_files(random.Random(seed)):
        assert codec.decode(data).rgba
        still_whole = {len(data) - n for n in (1, 2, 3, 4, 12)} if codec is png else set()
        for length in set(range(len(data))) - still_whole:
            with pytest.raises(ValueError, match=r"^its? "):
                codec.decode(data[:length])


def with_checksums_mended(data):
    """Without this, hardly any damage to a PNG would get past the checksums."""
    at = len(png.SIGNATURE)
    while (end := at + 8 + int.from_bytes(data[at : at + 4], "big")) + 4 <= len(data):
        data[end : end + 4] = struct.pack(">I", zlib.crc32(data[at + 4 : end]))
        at = end + 4
    return data


@pytest.mark.parametrize("seed", range(10))
def test_a_corrupted_file_gives_a_whole_picture_or_a_reason(seed):
    rng = random.Random(seed)
    for codec, data in sample_files(rng):
        for _ in range(60):
            broken = bytearray(data)
            for _ in range(rng.randint(1, 3)):
                broken[rng.randrange(len(broken))] ^= 1 << rng.randrange(8)
            if codec is png and rng.random() < 0.8:
                broken = with_checksums_mended(broken)
            try:
                width, height, rgba = codec.decode(bytes(broken))
            except ValueError as error:
                assert str(error).startswith(("it ", "its "))
            else:
                assert len(rgba) == width * height * 4


def test_a_png_that_pillow_would_open_opens_without_its_last_checksum_or_chunk():
    whole = png_file(1, 1, 8, 0, b"\0\x80")
    for data in (whole[:-4], whole[:-12], whole[:-16] + bytes(4) + whole[-12:]):
        assert png.decode(data) == png.decode(whole)
