"""The lab's words: what each hero is doing, the parameters, and the keys."""

from collections.abc import Mapping
from functools import lru_cache
from textwrap import wrap

from slopegame.analysis.compare.courses import COLOURS
from slopegame.app.debug import legend
from slopegame.app.debug.marks import caption
from slopegame.app.debug.pen import Row
from slopegame.app.render.batch import WHITE
from slopegame.app.tick_loop import FixedTimestep
from slopegame.app.ui.style import GOLD
from slopegame.app.views.lab.race import Race
from slopegame.game.world import World
from slopegame.movement.tuning import SETTINGS

HEROES_WIDTH, PARAMETERS_WIDTH = 62, 46  # characters
_SHOWN = 5  # parameters at a time


def heroes(race: Race, followed: str, timestep: FixedTimestep) -> list[Row]:
    """The left panel's lines: where each hero is, and what its controller last did."""
    running = "paused" if timestep.frozen else f"speed {timestep.speed:g}×"
    rows = [(WHITE, f"{race.level.title[:30]}   tick {race.worlds[followed].tick}   {running}")]
    for number, (name, world) in enumerate(race.worlds.items(), 1):
        hero, mark = world.hero, "►" if name == followed else " "
        place = f"{hero.x:5},{hero.y:6.1f} {'   ' if hero.grounded else 'air'}"
        text = f"{mark}{number} {name:8}{place} {caption(world.controller.probes(hero))}"
        rows.append(((*COLOURS[name], 255), text[:HEROES_WIDTH]))
    return rows + _limits(race.worlds[followed])


@lru_cache(maxsize=1)
def _limits(world: World) -> list[Row]:
    """Lines on what the map has that the controller can't handle.

    Settings that it ignores are left out, since in the lab they are meant for another hero.
    """
    notes = [note for note in world.limits() if note not in world.controller.ignored_settings()]
    return [(legend.ONE_WAY, line) for note in notes for line in wrap(note, HEROES_WIDTH)]


def parameters(race: Race, followed: str, picked: str) -> list[Row]:
    """The right panel's lines: the followed controller's parameters, near the picked one."""
    names = race.parameters(followed)
    at = names.index(picked)
    first = max(min(at - _SHOWN // 2, len(names) - _SHOWN), 0)
    rows = [(WHITE, f"parameters of {followed}: {at + 1} of {len(names)}")]
    for name in names[first : first + _SHOWN]:
        text = f"{name:18} {race.value(name):7.4g} {SETTINGS[name].unit}"
        rows.append((GOLD, f"►{text}") if name == picked else (WHITE, f" {text}"))
    about = wrap(SETTINGS[picked].about.replace("`", ""), PARAMETERS_WIDTH)
    return rows + [(legend.TRAIL, line) for line in about]


def keys(actions: Mapping[str, str], commands: Mapping[str, str], courses: bool) -> list[Row]:
    """The bottom panel's lines, from the labels of the player's keys and of the lab's own."""
    digits = [commands[f"follow {n}"] for n in range(1, 7)]
    follow = "1-6" if "".join(digits) == "123456" else " ".join(digits)
    lines = (
        "{left} {right} run   {jump} jump   {follow} follow   {others} hide the others   "
        "{probes} probes   {leave} leave",
        "{previous} {next} pick   {less} {more} change   {pause} pause   {step} one tick   "
        "{slow} slow   " + "{course} next course   " * courses + "{retry} restart",
        "{menu}, Start or a click: all of this as a menu",
    )
    return [(GOLD, line.format_map({**actions, **commands, "follow": follow})) for line in lines]
