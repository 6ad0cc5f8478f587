"""The overlay as a whole: the grid, the marks on it, and two panels of text."""

from functools import lru_cache
from textwrap import wrap
from typing import Any

from slopegame.analysis.crosscheck.check import CrossCheck
from slopegame.app.debug import legend
from slopegame.app.debug.grid import GridLayer
from slopegame.app.debug.marks import caption, draw_marks, draw_probes, foot_cell
from slopegame.app.debug.pen import Panel, Pen, Row
from slopegame.app.debug.pointer import draw_note
from slopegame.app.render.world import WorldRenderer
from slopegame.app.tick_loop import FixedTimestep
from slopegame.app.ui.style import GOLD, ui_scale
from slopegame.game.world import World
from slopegame.movement.controller import Controller
from slopegame.replay.session import Session


class Overlay:
    """Draws the debug overlay for one world."""

    def __init__(self, renderer: WorldRenderer):
        self._camera = renderer.camera
        self.grid = GridLayer(renderer.world.terrain)
        self._legend, self._readout, self._note = Panel(), Panel(), Panel()
        self.pointer: tuple[int, int] | None = None  # the mouse, in the window's pixels
        self.keys = legend.keys()

    def draw(
        self, session: Session, timestep: FixedTimestep, frame_seconds: float | None, top: float
    ) -> None:
        """Draw all but the grid, which goes behind the sprites. The panels hang from `top`."""
        camera = self._camera
        draw_marks(Pen(camera), session)
        draw_probes(camera, session.world.controller.probes(session.world.hero))

        unit = ui_scale(camera.width, camera.height)
        size = max(round(13 * unit), 8)
        key = [*legend.LEGEND, *((GOLD, keys) for keys in self.keys)]
        characters = max(len(text) for _, text in key)
        left = camera.width - Panel.width(characters, size) - 12 * unit
        self._legend.draw(key, characters, size, left, top)
        self._readout.draw(readout(session, timestep, frame_seconds), _WIDTH, size, 12 * unit, top)
        if self.pointer:
            draw_note(self._note, camera, session.world.level, self.pointer, size)


_WIDTH = 31  # characters


def readout(session: Session, timestep: FixedTimestep, frame_seconds: float | None) -> list[Row]:
    """The left panel's lines. Off screen `frame_seconds` is None, and no times are shown."""
    world, state = session.world, session.world.state
    column, row = foot_cell(world)
    tile = world.terrain.tile(column, row)
    slope = f"{tile.slope:+d}" if tile.slope else "0"
    running = "paused" if timestep.frozen else f"speed {timestep.speed:g}×"
    if state.tick < session.history.length:
        running = f"of {session.history.length}"
    times = "tick -  frame -"
    if frame_seconds is not None:
        times = f"tick {session.tick_seconds * 1e6:4.0f} µs  frame {frame_seconds * 1e3:4.1f} ms"
    latest = next((each for each in reversed(session.trail) if each.events), None)
    thought = caption(world.controller.probes(world.hero))
    return [
        (legend.FOOT_TILE, f"{world.controller.name}  tick {state.tick}  {running}"),
        (legend.BODY, times),
        (legend.BODY, f"x  {state.x:8}  y  {state.y:9.2f}"),
        (legend.VELOCITY, f"vx {state.vx:8.2f}  vy {state.vy:9.2f}"),
        (legend.NORMAL, f"grounded, {state.angle:.1f}°" if state.grounded else "in the air"),
        (legend.BODY, f"{' '.join(latest.events)} at {latest.tick}" if latest else "no events"),
        (
            legend.FOOT_TILE,
            f"tile {column},{row}  w{tile.walkable:d} f{tile.frame:d} s{slope}",
        ),
        *((legend.CHOSEN, line) for line in wrap(thought, _WIDTH)),
        *_pymunk(session),
        *(
            (legend.ONE_WAY, line)
            for note in _limits(world, world.controller)
            for line in wrap(note, _WIDTH)
        ),
    ]


@lru_cache(maxsize=1)
def _limits(world: World, controller: Controller[Any]) -> list[str]:
    """The world's limits, which change only with its controller."""
    return world.limits()


def _pymunk(session: Session) -> list[Row]:
    assert isinstance(session.check, CrossCheck)
    opinion = session.check.opinions["hero"]
    touches = opinion.supported or opinion.overlap or opinion.on_track
    touch = "inside the ground" if opinion.overlap else "touching"
    ground = "a track runs this way" if opinion.on_track else "height not asked here"
    if opinion.ground:
        least, most = opinion.ground.angles or (None, None)
        angle = "" if least is None or most is None else f"  {(least + most) / 2 + 0:.1f}°"
        ground = f"y {opinion.ground.height:.2f}{angle}"
    rows = [
        (legend.PYMUNK, f"pymunk: {touch if touches else 'clear'}"),
        (legend.PYMUNK, f"pymunk: {ground}"),
        (
            legend.DISAGREEMENT if session.disagreements else legend.OUTLINE,
            f"disagreements: {session.disagreements}",
        ),
    ]
    if session.marks:
        rows += [(legend.DISAGREEMENT, line) for line in wrap(str(session.marks[-1]), _WIDTH)]
    return rows
