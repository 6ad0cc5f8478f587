"""What is drawn over the map: its grid, handles, paths and warnings."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from math import ceil, dist, floor
from textwrap import wrap

import arcade
from arcade.types import RGBA255

from slopegame.app.debug.pen import Pen
from slopegame.app.editor.banner import sentence
from slopegame.app.editor.camera import EditorCamera
from slopegame.app.editor.icons import icon
from slopegame.app.editor.swatches import pictures_of
from slopegame.app.render.art.themes import theme_of
from slopegame.app.render.batch import WHITE, SpriteBatch
from slopegame.app.render.hero import SIZE, pose_texture
from slopegame.app.ui.canvas import NIGHT
from slopegame.app.ui.lettering import lettering
from slopegame.app.ui.style import GOLD, GREEN, PALE, RED, put_panel
from slopegame.editor.checker import Problem
from slopegame.editor.checks import Solution
from slopegame.editor.directive import Directive, directive_of
from slopegame.editor.editor import Editor
from slopegame.editor.handles import Role, handles_of
from slopegame.editor.outline import outline_of
from slopegame.editor.probe import Probe, Run
from slopegame.editor.tools.picking import directives_near
from slopegame.editor.tools.select import Select
from slopegame.editor.tools.tool import Cursor, Tool
from slopegame.game.overlap import overlaps
from slopegame.terrain.shapes import Box, Point, box
from slopegame.terrain.tiles import TILE

PATH: RGBA255 = (255, 255, 255, 255)
FLIGHT: RGBA255 = (255, 90, 200, 255)
TRAIL: RGBA255 = (60, 90, 255, 255)
WAY: RGBA255 = (255, 140, 0, 255)

_SHADOW: RGBA255 = (*NIGHT[:3], 110)
_OUTSIDE: RGBA255 = (*NIGHT[:3], 130)
_PROBE = (235, 60, 180)
_DOT_TICKS = 4  # so the dots are further apart where the hero is faster
_MAX_CALLOUTS = 6  # problems in view that have their words beside them
_INVITATION = "Draw here, and the map grows"
_HANDLES = {
    Role.POINT: ("dot", GOLD, 17),
    Role.NEW_POINT: ("plus", GOLD, 15),
    **dict.fromkeys((Role.BASE, Role.RADIUS, Role.TRAVEL), ("diamond", GREEN, 19)),
}


class Marks:
    """Draws the marks. Places are in tiles, and sizes in the page's units."""

    def __init__(self, editor: Editor, camera: EditorCamera):
        self._editor, self._camera = editor, camera
        self._sprites = SpriteBatch()
        self._unit = 1.0
        self._callouts: list[Box] = []  # of this frame, in the window

    def draw(
        self,
        unit: float,
        tool: Tool,
        pointer: Point | None,
        path: Run,
        problems: Sequence[Problem],
        solution: Solution | None,
    ) -> None:
        """`pointer` is the mouse, if it is over the map."""
        editor, self._unit, self._callouts = self._editor, unit, []
        self._shadows, self._lines = Pen(self._camera, 5 * unit), Pen(self._camera, 2.5 * unit)
        self._draw_grid()
        self._put_invitation()
        for life in editor.trail:
            self._line(TRAIL, life)
        if solution:
            self._put_solution(solution)
        if editor.probe:
            self._put_probe(editor.probe, path)
        if isinstance(tool, Select):
            self._put_points()
        self._put_selection()
        if pointer or tool.is_busy:
            self._put_cursor(tool.cursor)
        self._put_problems(problems, pointer)
        self._shadows.draw()
        self._lines.draw()
        self._sprites.draw()

    def _draw_grid(self) -> None:
        """Draw the lines between the cells, and darken all that is outside the map."""
        camera, (wide, tall) = self._camera, self._editor.live.size
        left, bottom, right, top = camera.seen
        pen, every = Pen(camera, 1), 1 if camera.tile > 15 * self._unit else 4
        x0, y0, x1, y1 = max(left, 0), max(bottom, 0), min(right, wide), min(top, tall)
        for column in range(ceil(x0 / every) * every, floor(x1) + 1, every):
            pen.line((*NIGHT[:3], 26), _in_px([(column, y0), (column, y1)]))
        for row in range(ceil(y0 / every) * every, floor(y1) + 1, every):
            pen.line((*NIGHT[:3], 26), _in_px([(x0, row), (x1, row)]))
        pen.draw()
        (x0, y0), (x1, y1) = camera.place_of((0, 0)), camera.place_of((wide, tall))
        width, height = camera.width, camera.height
        for left, right, bottom, top, colour in (
            (0, x0, y0, height, _OUTSIDE),
            (x1, width, y0, height, _OUTSIDE),
            (max(x0, 0), min(x1, width), y1, height, (*NIGHT[:3], 70)),
            (0, width, 0, y0, (*NIGHT[:3], 255)),
        ):
            if left < right and bottom < top:
                arcade.draw_lrbt_rectangle_filled(left, right, bottom, top, colour)

    def _put_invitation(self) -> None:
        """Words in the dark past the map's right side, where there is room for them."""
        camera, font = self._camera, lettering(round(15 * self._unit))
        (left, _), (_, bottom, right, top) = camera.place_of(self._editor.live.size), camera.area
        if right - left > font.width(_INVITATION) + 20 and not self._editor.document.is_number_grid:
            font.put(
                self._sprites, _INVITATION, ((left + right) / 2, (bottom + top) / 2), PALE, 0.5
            )

    def _put_solution(self, solution: Solution) -> None:
        for place in solution.reached:
            self._lines.dot(WAY, place, 3 * self._unit)
        self._line(WAY, [(x / TILE, y / TILE + 0.4) for x, y in solution.way])
        if solution.closest and solution.is_final:
            x, y = solution.closest
            self._icon("cross", (x / TILE, y / TILE + 0.4), 26, WAY)
            self._callout("The solver came this far", (x / TILE, y / TILE + 0.4), WAY)

    def _put_probe(self, probe: Probe, run: Run) -> None:
        """Its path, pink where it flies, with the hero at the start and a mark for each second."""
        if not run.states:
            self._icon("cross", probe.place, 22, RED)
            return
        places = [(state.x / TILE, state.y / TILE + 0.4) for state in run.states]
        for is_down, ticks in groupby(range(1, len(places)), lambda n: run.states[n].grounded):
            span = list(ticks)
            first, last = span[0], span[-1]
            self._line(PATH if is_down else FLIGHT, [*places[first - 1 : last : 2], places[last]])
        for tick in range(_DOT_TICKS, len(places), _DOT_TICKS):
            colour = PATH if run.states[tick].grounded else FLIGHT
            self._icon("bead", places[tick], 7, colour)
        for tick in range(60, len(places), 60):
            if dist(places[tick], places[tick - 60]) > 1:
                x, y = self._camera.place_of(places[tick])
                font = lettering(round(14 * self._unit))
                self._icon("bead", places[tick], 11, WHITE)
                font.put(self._sprites, f"{tick // 60} s", (x, y + 17 * self._unit), align=0.5)
        if run.ending:
            name, colour = ("star", GOLD) if run.ending == "goal" else ("cross", RED)
            self._icon(name, (places[-1][0], max(places[-1][1], 0)), 24, colour)
        texture = pose_texture("slide" if probe.slides else "walk2", probe.side < 0, _PROBE)
        height, (x, y) = TILE * self._camera.zoom, self._camera.to_screen(*run.states[0][1:3])
        size = SIZE[0] * height, SIZE[1] * height
        self._sprites.put(texture, (x, y + size[1] / 2), size, colour=(255, 255, 255, 230))

    def _put_points(self) -> None:
        """A dot at each point that can be dragged."""
        for _, directive in directives_near(self._editor.document, self._camera.seen):
            for point in directive.points:
                self._icon("dot", point, 11, GOLD)

    def _put_selection(self) -> None:
        editor, (keys, block, point) = self._editor, self._editor.selection
        if block:
            self._frame(GOLD, block)
        for key in keys:
            line = editor.document.directives.get(key)
            if directive := directive_of(line) if line else None:
                self._line(RED if editor.live.error_of(key) else GOLD, outline_of(directive))
        if selected := editor.selected:
            self._put_handles(selected, point)

    def _put_handles(self, directive: Directive, touched: int | None) -> None:
        for role, place, _, point in reversed(handles_of(directive)):
            name, colour, size = _HANDLES[role]
            if role is Role.TRAVEL:
                (x, y), (x0, y0) = place, directive.points[0]
                self._line(GREEN, [(x0, y0), place])
                self._line(GREEN, outline_of(directive.moved(x - x0, y - y0)))
            self._icon(
                name, place, size, RED if role is Role.POINT and point == touched else colour
            )

    def _put_cursor(self, cursor: Cursor) -> None:
        if cursor.block:
            self._frame(WHITE, cursor.block)
        if cursor.block and cursor.paints:
            x, y = self._camera.place_of((cursor.block.left + 0.5, cursor.block.bottom + 0.5))
            tile, theme = self._camera.tile, theme_of(self._editor.live.scenery)
            for texture, (dx, dy), (wide, tall), angle in pictures_of(self._editor.swatch, theme):
                place, size = (x + dx * tile, y + dy * tile), (wide * tile, tall * tile)
                self._sprites.put(texture, place, size, angle, (255, 255, 255, 190))
        self._line(WHITE, cursor.line)
        for point in cursor.points:
            self._icon("dot", point, 20, WHITE)

    def _put_problems(self, problems: Sequence[Problem], pointer: Point | None) -> None:
        seen = [(each.place, each) for each in problems if each.place and self._shows(each.place)]
        for place, problem in seen:
            self._icon("warning", place, 26, RED if problem.is_error else GOLD)
        pointed = [each for each in seen if pointer and dist(each[0], pointer) < 1]
        for place, problem in (pointed[:1] + seen)[:_MAX_CALLOUTS]:
            self._callout(sentence(problem.text), place, RED if problem.is_error else GOLD)

    def _callout(self, text: str, place: Point, colour: RGBA255) -> None:
        """Words under a place, where there is mostly earth. They never cover earlier ones."""
        unit, (x, y) = self._unit, self._camera.place_of(place)
        font, lines = lettering(round(13 * unit)), wrap(text, 36, max_lines=4)
        width, height = max(map(font.width, lines)) + 20 * unit, (17 * len(lines) + 10) * unit
        left, bottom, right, _ = self._camera.area
        x, gap = max(min(x - width / 2, right - width - 4), left + 4), 18 * unit
        y = y - gap - height if y - gap - height > bottom else y + gap
        if not any(overlaps(each, (x, y, x + width, y + height)) for each in self._callouts):
            self._callouts.append((x, y, x + width, y + height))
            put_panel(self._sprites, x, y, width, height)
            for n, line in enumerate(lines):
                start = x + 10 * unit, y + height - (14 + 17 * n) * unit
                font.put(self._sprites, line, start, colour)

    def _shows(self, place: Point) -> bool:
        return self._camera.holds(self._camera.place_of(place))

    def _icon(self, name: str, place: Point, size: float, colour: RGBA255) -> None:
        if self._camera.holds(at := self._camera.place_of(place)):
            side = size * self._unit
            self._sprites.put(icon(name), at, (side, side), colour=colour)

    def _frame(self, colour: RGBA255, block: Box) -> None:
        corners = box(*block)
        self._line(colour, [*corners, corners[0]])

    def _line(self, colour: RGBA255, points: Sequence[Point]) -> None:
        """What is in view of a line, with a dark edge so that it shows against any sky."""
        left, _, right, _ = self._camera.seen

        def is_seen(ends: tuple[Point, Point]) -> bool:
            return ends[0] != ends[1] and min(ends)[0] <= right and left <= max(ends)[0]

        for ends in filter(is_seen, pairwise(points)):
            self._shadows.line(_SHADOW, line := _in_px(ends))
            self._lines.line(colour, line)


def _in_px(points: Iterable[Point]) -> list[Point]:
    return [(x * TILE, y * TILE) for x, y in points]
