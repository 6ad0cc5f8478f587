"""Pictures of the sky in each light: its colours, stars, sun, moon and clouds."""

from math import sin
from random import Random

from PIL import Image, ImageChops, ImageDraw

from slopegame.app.render.art.colours import gradient, mixed
from slopegame.app.render.art.lights import Light, Sun
from slopegame.app.render.art.sketch import Sketch

HORIZON = 0.3  # of the window's height; the sky's picture covers all that is above it
_SIZE = (1280, 504)
_LOW = 0.3  # of the picture, at its bottom, which is behind the hills and of one colour
_GLOW = 0.62  # of the picture's height: how far the sun lights the sky round it


def sky(light: Light) -> Image.Image:
    """All that stays still in the sky and may be stretched with the window."""
    width, height = _SIZE
    image = Image.new("RGBA", _SIZE, light.sky[-1])
    image.paste(gradient(light.sky, (width, round(height * (1 - _LOW)))))
    for number, colour in enumerate(light.aurora):
        image.paste(colour, mask=_curtain(number))
    if light.stars:
        image.paste("#fffbe8", mask=_stars(light.stars))
    if sun := light.sun:
        reach = round(_GLOW * height * (0.5 if sun.is_moon else 1))
        glow = soft_disc(2 * reach).point(lambda value: value * (0.3 if sun.is_moon else 0.6))
        x, y = round(sun.x * width), round((1 - sun.y) / (1 - HORIZON) * height)
        image.paste(sun.colour, (x - reach, y - reach), glow)
    return image


def soft_disc(side: int) -> Image.Image:
    """The mask of a glow, which fades to nothing at its edge."""
    # Pillow's gradient reaches 255 at its corners, and so 181 at its sides.
    faded = Image.radial_gradient("L").point(lambda value: 255 * max(1 - value / 181, 0) ** 2)
    return faded.resize((side, side), Image.Resampling.BILINEAR)


def sun_picture(sun: Sun) -> Image.Image:
    """The disc and its halo, which together are 1.5 times as wide as the disc."""
    s = Sketch()
    s.disc(0, 0, 15, sun.colour + "20")
    s.disc(0, 0, 12.4, sun.colour + "38")
    s.disc(0, 0, 10, sun.colour, 1.6 * sun.is_moon)
    if sun.is_moon:
        with s.inside():
            s.puffs("-3.5,3,2.4 3,-2,1.8 -2,-5,1.2 3.5,5,1", mixed(sun.colour, "#8890c0", 0.25))
    return s.render(7, margin=0).image


def cloud(light: Light, seed: int) -> Image.Image:
    """A cloud with a flat base, which takes the colour of the sky underneath."""
    s, between = Sketch(), Random(seed).uniform
    puffs = ((-46, 7), (-30, between(11, 15)), (-8, between(17, 23)), (16, between(13, 18)))
    s.puffs(" ".join(f"{x},{r * 0.55},{r}" for x, r in (*puffs, (35, 10), (48, 6))), light.cloud)
    with s.inside():
        shadow = mixed(light.cloud, light.sky[1], 0.3)
        s.puffs("-44,-5,8 -24,-7,13 2,-10,18 28,-6,13 47,-4,7", shadow)
    image = s.render(2.4, (-55, 0, 55, 37)).image
    # Clear pixels get the cloud's colour too, since smoothing brings them into the edge.
    filled = Image.alpha_composite(Image.new("RGBA", image.size, light.cloud), image)
    filled.putalpha(image.getchannel("A").point(lambda alpha: 0.88 * alpha))
    return filled


def _stars(count: int) -> Image.Image:
    mask, random = Image.new("L", (2 * _SIZE[0], 2 * _SIZE[1])), Random(count)
    for _ in range(count):
        x, low, size = random.uniform(0, mask.width), random.random() ** 1.5, random.random() ** 4
        y = 0.6 * low * mask.height
        ImageDraw.Draw(mask).circle((x, y), 1.2 + 2.2 * size, round((1 - low) * (170 + 85 * size)))
    return mask.reduce(2)


def _curtain(number: int) -> Image.Image:
    """The mask of one curtain of an aurora: rays that rise from a wavy hem."""
    mask, tall = Image.new("L", (_SIZE[0] // 4, _SIZE[1] // 4)), 44
    ray = Image.new("L", (1, tall))
    ray.putdata([190 * min((y / 38) ** 2, (tall - y) / 6) for y in range(tall)])
    for x in range(mask.width):
        hem = 34 + 17 * number + 11 * sin(x / 37 + 2.4 * number) + 4 * sin(x / 13 + number)
        bright = 0.62 + 0.26 * sin(x / 29 + 4 * number) + 0.12 * sin(x / 1.7 + 3 * sin(x / 9))
        moved = ray.transform(ray.size, Image.Transform.AFFINE, (1, 0, 0, 0, 1, -(hem % 1)), 2)
        dimmed = ImageChops.multiply(moved, Image.new("L", ray.size, round(255 * bright)))
        mask.paste(dimmed, (x, int(hem) - tall))
    return mask.resize(_SIZE, Image.Resampling.BICUBIC)
