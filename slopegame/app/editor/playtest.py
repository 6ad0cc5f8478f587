"""A test run of the map that is being edited."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from arcade import key

from slopegame.app.context import AppContext
from slopegame.app.frame import FrameRenderer
from slopegame.app.input.bindings import Button
from slopegame.app.render.atlas import make_room_for_a_level
from slopegame.app.render.batch import WHITE
from slopegame.app.tick_loop import FixedTimestep
from slopegame.app.time_trial import Result
from slopegame.app.ui.canvas import Box, Canvas
from slopegame.app.ui.hud import Pace
from slopegame.app.ui.screens.results import put_medal_times
from slopegame.app.ui.style import GOLD, PALE, SLATE, clock
from slopegame.app.ui.widgets import MIDDLE, Action, Item, Screen, row
from slopegame.app.views.play import PlayView
from slopegame.campaign.medals import MedalTimes
from slopegame.editor.editor import Editor
from slopegame.editor.errors import EditError
from slopegame.editor.probe import room_at
from slopegame.errors import SlopeGameError
from slopegame.game.world import World
from slopegame.game.world_state import State
from slopegame.replay.session import Session
from slopegame.terrain.shapes import Point
from slopegame.terrain.tiles import TILE


def rehearse_play(editor: Editor, size: tuple[int, int]) -> FrameRenderer | None:
    """Draw a frame of play, to be drawn over.

    While the result is kept, a test run finds its pictures painted and its rails laid.
    """
    level = editor.live.whole()
    if not (place := room_at(level, editor.start)):
        return None
    frame = FrameRenderer(Session(World(level, start=place)), size)
    frame.draw(0, None, FixedTimestep(), None)
    make_room_for_a_level()  # for what that painted, or the first test run would repack it
    return frame


class Playtest(PlayView):
    """Plays the map as the game would. The run is left in the editor as its trail."""

    def __init__(
        self,
        editor: Editor,
        context: AppContext,
        start: Point | None,
        leave: Callable[[str], object],
    ):
        """With no `start`, it is the map's own. `leave` goes back, and runs a command if given."""
        level, self._editor, self._leave = editor.live.whole(), editor, leave
        if not (place := room_at(level, start or editor.start)):
            raise EditError("The hero has no room there")
        self._why_no_medals = ""
        if start or not room_at(level, editor.start, lift=0):
            level, self._why_no_medals = replace(level, start=place), "it didn't begin at the start"
        if editor.live.faults:
            self._why_no_medals = "the map has an error"
        self._verdict, self._lives = "", list[list[Point]]([[]])
        super().__init__([World(level)], False, self._note, context=context)

    @property
    def is_timed(self) -> bool:
        return not (self._why_no_medals or self.session.check)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        hints = self.frame.intro.hints
        self.frame.intro.hints = tuple(
            (k, "edit" if does == "pause" else does) for k, does in hints
        )

    def pace(self) -> Pace:
        best = self._editor.record.ticks(self._editor.document)
        return Pace(
            f"Best {clock(best)}" if best and not self._why_no_medals else "", run="Esc: edit"
        )

    def press(self, button: Button) -> None:
        if button == key.TAB and button not in self.context.bindings.actions:
            self._leave("")
        else:
            super().press(button)

    def click(self) -> None:
        if self.result and self.session.world.won:
            self.move_on(self.result)
        else:
            self._leave("")

    def interrupt(self) -> None:
        """There is no pause. With no key held, the hero just stands."""

    def rehearse(self, screen: Screen) -> None:
        """There is no pause menu to be ready for."""

    def retry(self) -> None:
        self._lives = [[]]
        super().retry()

    def reach_goal(self) -> None:
        super().reach_goal()
        editor, record = self._editor, self._editor.record
        why = (
            self._why_no_medals
            or self.trial.invalid_reason
            or "it was assisted" * self.trial.assisted
        )
        try:
            if why:
                self._verdict = f"This run sets no medals, since {why}"
            elif not record.offer(editor.document, self.session.history.so_far()):
                self._verdict = "No faster than your best run, which sets these"
            elif record.is_waiting(editor.document):
                self._verdict = "This run sets the medal times. Save or export to keep them"
            else:
                self._verdict = "This run sets the medal times, and is saved as the ghost to beat"
        except SlopeGameError as error:
            self.context.toasts.warn("The replay can't be saved", str(error))

    def move_on(self, result: Result) -> None:
        best = self._editor.record.ticks(self._editor.document)
        choices: list[tuple[str, Action]] = [
            ("Edit", lambda: self._leave("")),
            ("Retry", self.retry),
        ]
        choices += [
            (name.title(), lambda name=name: self._leave(name)) for name in ("save", "export")
        ]
        medals = MedalTimes.of(best) if best else None
        self.menu = Finish(self.context, result.ticks, self._verdict, medals, choices)

    def on_hide_view(self) -> None:
        if any(self._lives):
            self._editor.trail = self._lives

    def on_close(self) -> bool:
        self._leave("quit")
        return True

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        """Opening it would leave unsaved work behind."""

    def _note(self, state: State) -> None:
        if "die" in state.events:
            self._lives.append([])
        self._lives[-1].append((state.x / TILE, state.y / TILE + 0.4))


class Finish(Screen):
    """The time of a test run, and the medal times that the level has."""

    def __init__(
        self,
        context: AppContext,
        ticks: int,
        verdict: str,
        medals: MedalTimes | None,
        choices: Sequence[tuple[str, Action]],
    ):
        """Going back takes the first of the `choices`."""
        super().__init__(context)
        self._ticks, self._verdict, self._medals, self._choices = ticks, verdict, medals, choices

    def items(self) -> list[Item]:
        return row(self._choices, MIDDLE, 196, 156)

    def back(self) -> None:
        self._choices[0][1]()

    def paint(self, canvas: Canvas) -> None:
        self.sheet(canvas, "Goal!", Box(MIDDLE, 360, 760, 430))
        canvas.text(clock(self._ticks), (MIDDLE, 446), 72, WHITE)
        canvas.text(self._verdict, (MIDDLE, 380), 21, GOLD if self._medals else PALE, within=760)
        if self._medals:
            canvas.panel(Box(MIDDLE, 300, 660, 76), (*SLATE[:3], 110))
            put_medal_times(canvas, self._medals, MIDDLE, 300, 200)
