"""Remake the sheets of landmarks, lights, weather and caves that docs/maps.md shows."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from slopegame import World, make_level
from slopegame.app.system import load_graphics
from slopegame.game.scenery import CAVE_STYLES, LANDMARKS_BY_THEME, LIGHTS, WEATHERS

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
SCENE = (
    ("." * 26 + "\n") * 8
    + "...............o.o......\n\n"
    + ".......P...E.......^....\n"
    + ("#" * 26 + "\n") * 3
    + "@branch 13,3 15,3.8 18,4\n@curve 0,5 6,3\n"
)
ROOF = "@ground 0,10 6,9 12,10.5 17,10 19,12 17,13 0,13"
WEATHER_IN = {  # a theme and a light that suit each
    "petals": ("meadow", "dawn"),
    "leaves": ("dusk", "golden"),
    "rain": ("meadow", "storm"),
    "sand": ("desert", "sunset"),
    "snow": ("snow", "aurora"),
    "blizzard": ("snow", "storm"),
    "fireflies": ("dusk", "night"),
    "sparks": ("works", "twilight"),
    "dust": ("desert", "night"),
    "mist": ("dusk", "dawn"),
}
CAVE_IN = dict(zip(CAVE_STYLES, ("meadow", "dusk", "dusk", "desert", "snow", "works"), strict=True))


def shot(window, *directives):
    from slopegame.app.render.world import WorldRenderer
    from slopegame.app.window import read_back

    renderer = WorldRenderer(World(make_level(SCENE + "\n".join(directives))), window.size)
    return read_back(window, lambda: (renderer.draw_ground(), renderer.draw_figures()))


def save_sheet(name, shots, columns, size):
    """Save pictures in rows, each with its label."""
    width, height = size
    sheet = Image.new("RGB", (columns * width, -(-len(shots) // columns) * height), "white")
    draw, font = ImageDraw.Draw(sheet), ImageFont.load_default(17)
    for number, (label, image) in enumerate(shots.items()):
        x, y = number % columns * width, number // columns * height
        sheet.paste(image.resize((width - 2, height - 2), Image.Resampling.LANCZOS), (x + 1, y + 1))
        draw.text(
            (x + 8, y + height - 8), label, "white", font, "ld", stroke_width=2, stroke_fill=0
        )
    sheet.save(PICTURES / f"{name}.jpg", quality=88)


def main():
    load_graphics(off_screen=True)
    from slopegame.app.window import new_window

    window, themes = new_window(visible=False), list(LANDMARKS_BY_THEME)
    landmarks = {
        name: shot(window, f"@theme {theme}", f"@landmark {name} 12.5,3").crop((300, 50, 940, 650))
        for theme, names in LANDMARKS_BY_THEME.items()
        for name in names
    }
    save_sheet("landmarks", landmarks, 7, (256, 240))
    lights = {
        f"{theme}, {light}": shot(
            window,
            *(f"@theme {theme}", f"@light {light}"),
            f"@landmark {LANDMARKS_BY_THEME[theme][number % 7]} 12.5,3",
        )
        for number, light in enumerate(LIGHTS)
        for theme in themes
    }
    save_sheet("lights", lights, len(themes), (352, 198))
    weather = {
        name: shot(window, f"@theme {theme}", f"@light {light}", f"@weather {name}")
        for name in WEATHERS
        for theme, light in [WEATHER_IN[name]]
    }
    save_sheet("weather", weather, 4, (448, 252))
    caves = {
        style: shot(
            window, f"@theme {theme}", ROOF, f"@cave 0,0 0,13 16.6,13 16,7 17,0 style={style}"
        )
        for style, theme in CAVE_IN.items()
    }
    save_sheet("caves", caves, 3, (592, 333))


if __name__ == "__main__":
    main()
