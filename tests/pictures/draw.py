#!/usr/bin/python3
"""Usage: draw.py PRINT_FRAME OUTPUT.png ACROSS CELL_WIDTH 'GAME LEVEL SIZE SECONDS ...'...

Draws frames of the games side by side, in xterm's colours. Each of the last arguments goes to
print-frame. Needs the packages python3-pil and fonts-dejavu-core.
"""

import subprocess
import sys

from PIL import Image, ImageDraw, ImageFont

Rgb = tuple[int, int, int]

QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # by coverage, as in canvas.h
FIRST_16 = ("000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 "
            "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff").split()
CELL_WIDTH, CELL_HEIGHT, GAP = 10, 20, 6


def colour(number: int) -> Rgb:
    if number < 16:
        red, green, blue = bytes.fromhex(FIRST_16[number])
    elif number < 232:
        steps = (0, 95, 135, 175, 215, 255)
        red, green, blue = (steps[(number - 16) // step % 6] for step in (36, 6, 1))
    else:
        red = green = blue = 8 + 10 * (number - 232)
    return red, green, blue


def draw_frame(printed: str) -> Image.Image:
    (columns, rows, colours), *cells = ([int(word) for word in line.split()] for line in printed.splitlines())
    fonts = [ImageFont.truetype(name, 16) for name in ("DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf")]
    image = Image.new("RGB", (columns * CELL_WIDTH, rows * CELL_HEIGHT))
    pen = ImageDraw.Draw(image)
    for index, (code, ink, paper, bold, reverse) in enumerate(cells):
        if colours == 0:
            ink, paper = (0, 7) if reverse else (7, 0)
        left, top = index % columns * CELL_WIDTH, index // columns * CELL_HEIGHT
        coverage = max(0, QUADRANTS.find(chr(code)))
        for quarter in range(4):
            x, y = left + quarter % 2 * CELL_WIDTH // 2, top + quarter // 2 * CELL_HEIGHT // 2
            pen.rectangle((x, y, x + CELL_WIDTH // 2 - 1, y + CELL_HEIGHT // 2 - 1),
                          colour(ink if coverage >> quarter & 1 else paper))
        if chr(code) not in QUADRANTS:
            pen.text((left, top), chr(code), colour(ink), fonts[bold])
    return image


def main(program: str, output: str, across: int, cell_width: int, frames: list[str]) -> None:
    images = [draw_frame(subprocess.check_output([program, *frame.split()], text=True)) for frame in frames]
    width, height = (side * cell_width // CELL_WIDTH for side in images[0].size)
    down = (len(images) + across - 1) // across
    sheet = Image.new("RGB", (across * (width + GAP) - GAP, down * (height + GAP) - GAP), "#606060")
    for index, image in enumerate(images):
        sheet.paste(image.resize((width, height), Image.Resampling.BOX),
                    (index % across * (width + GAP), index // across * (height + GAP)))
    sheet.quantize(256).save(output, optimize=True)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]), int(sys.argv[4]), sys.argv[5:])
