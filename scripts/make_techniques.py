"""Remake the table and the pictures of docs/techniques.md."""

import re
from pathlib import Path

from slopegame.analysis.compare.courses import COURSES
from slopegame.analysis.compare.measures import compare_on
from slopegame.analysis.compare.plot import plot
from slopegame.analysis.compare.table import COLUMNS, cells
from slopegame.app.system import load_graphics
from slopegame.app.views.lab.race import Race
from slopegame.movement.controller import Keys

DOCS = Path(__file__).parent.parent / "docs"
TABLE_HEAD = (
    f"| course | controller | {' | '.join(COLUMNS)} |\n| --- | --- |{' ---: |' * len(COLUMNS)}\n"
)
PORTRAIT = (640, 400)
PORTRAIT_AT = 142  # px along the hills, half way up the first
LAB_TICKS = 74


def table(results):
    rows = []
    for result in results:
        for number, (name, measures) in enumerate(result.measures.items()):
            course = "" if number else f"**{result.course.name}**"
            rows.append(f"| {course} | {name} | {' | '.join(cells(measures))} |\n")
    return TABLE_HEAD + "".join(rows)


def on_the_hills():
    return Race(COURSES["hills"].load(), COURSES["hills"].settings({}))


def portrait(window, name):
    """A close-up: the lab as a far larger window would show it, round the hero."""
    from slopegame.app.views.lab.field import Field
    from slopegame.app.window import read_back

    race = on_the_hills()
    hero = race.worlds[name].hero
    while hero.x < PORTRAIT_AT:
        race.step(Keys(right=True))
    field = Field(race, name, (2880, 1620))
    camera = field.renderer.camera
    x, y = camera.to_screen(hero.x, hero.y)
    camera.left += round(x) - PORTRAIT[0] * 2 // 5
    camera.bottom += round(y) - PORTRAIT[1] * 9 // 20
    image = read_back(window, lambda: field.draw(alone=True, probes=True))
    return image.crop((0, image.height - PORTRAIT[1], PORTRAIT[0], image.height))


def lab(window):
    from slopegame.app.views.lab.view import LabView
    from slopegame.app.window import read_back

    race = on_the_hills()
    for _ in range(LAB_TICKS):
        race.step(Keys(right=True))
    view = LabView([race, race], "sweep")
    view.clear = lambda: None  # it would draw on the window, and not on the buffer
    return read_back(window, view.on_draw)


def main():
    results = [compare_on(course, {}) for course in COURSES.values()]
    page = DOCS / "techniques.md"
    old = re.compile(re.escape(TABLE_HEAD) + r"(\|.*\n)*")
    page.write_text(old.sub(table(results), page.read_text(encoding="utf-8")), encoding="utf-8")

    load_graphics(off_screen=True)
    from slopegame.app.window import new_window

    window = new_window(visible=False)
    pictures = {name: portrait(window, name) for name in results[0].measures}
    pictures["lab"] = lab(window)
    pictures["paths"] = plot([each for each in results if each.course.name in ("hills", "stairs")])
    folder = DOCS / "pictures" / "techniques"
    folder.mkdir(exist_ok=True)
    for name, image in pictures.items():
        image.save(folder / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
