"""The standard courses and the controllers' colours, which `compare` and `lab` share."""

from collections.abc import Mapping
from typing import NamedTuple

from slopegame.bundled import MAPS
from slopegame.errors import SettingError, quoted
from slopegame.game.level import Level
from slopegame.loaders.load import load_map


class Course(NamedTuple):
    """One map of maps/courses, and how it is run."""

    name: str
    about: str
    run_speed: float = 4  # px a tick; it is set, so that every technique's own speed follows it
    barred: bool = False  # something at half way should stop the hero

    def load(self) -> Level:
        return load_map(MAPS / "courses" / f"{self.name}.txt")

    def settings(self, given: Mapping[str, float]) -> dict[str, float]:
        """The settings to run it with. Those that are `given` override its own."""
        return {"run_speed": self.run_speed, **given}


COURSES = {
    course.name: course
    for course in (
        Course("hills", "45° peaks and valleys"),
        Course("gentle", "ramps of 14° to 27°"),
        Course("steep", "ramps of 55°, then 63°"),
        Course("stairs", "steps of 2, 4, then 8 px"),
        Course("wall", "a slope ends at a wall, which should stop it", barred=True),
        Course("ceiling", "a slope meets a ceiling, which should stop it", barred=True),
        Course("rough", "a hill with bumps of up to 4 px"),
        Course("fast", "hills, then a wall, which should stop it", run_speed=60, barred=True),
    )
}


def course_named(name: str) -> Course:
    if name not in COURSES:
        raise SettingError(f"unknown course {quoted(name)}. Courses are {', '.join(COURSES)}")
    return COURSES[name]


# Each controller's colour, in the plot and in the lab.
COLOURS = {
    "modern": (255, 214, 70),
    "classic": (255, 100, 85),
    "sweep": (80, 205, 255),
    "scan": (120, 235, 120),
    "pixel": (255, 135, 225),
    "segment": (170, 150, 255),
}
