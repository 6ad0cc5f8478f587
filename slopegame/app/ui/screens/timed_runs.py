"""The screens of timed runs: choosing one, and its results."""

from functools import partial
from math import ceil

from slopegame.app.context import AppContext
from slopegame.app.ui.badges import put_lock
from slopegame.app.ui.canvas import Box, Canvas
from slopegame.app.ui.screens.pause import OverLevel
from slopegame.app.ui.screens.results import verdict
from slopegame.app.ui.style import GOLD, PALE, SLATE, clock, colour_of, gap
from slopegame.app.ui.widgets import MIDDLE, Action, Item, Screen, row
from slopegame.campaign.splits import Split
from slopegame.campaign.timed_run import TimedRun, timed_runs

_ROWS = 10  # of splits in a column
_RULES = "One clock, through every level. A retry costs the time so far."


class TimedRuns(Screen):
    """The list of timed runs, beside the best splits of the one that has the focus."""

    def __init__(self, context: AppContext):
        super().__init__(context)
        self._runs = timed_runs(context.campaign, context.progress)

    def items(self) -> list[Item]:
        pitch = min(58, 420 / (len(self._runs) + 1))
        boxes = (Box(250, 566 - pitch * n, 360, pitch - 10) for n in range(len(self._runs) + 1))
        runs = [Item(next(boxes), run.title, partial(self._start, run)) for run in self._runs]
        return [*runs, Item(next(boxes), "Back", self.back)]

    def paint(self, canvas: Canvas) -> None:
        self.sheet(canvas, "Timed runs", Box(MIDDLE, 372, 1200, 636))
        canvas.text(_RULES, (MIDDLE, 96), 19, PALE)
        canvas.panel(table := Box(832, 365, 756, 450), (*SLATE[:3], 110))
        if self.focus == len(self._runs):
            return
        run = self._runs[self.focus]
        bests = {"Best": run.best(assisted=False), "Assisted": run.best(assisted=True)}
        said = "      ".join(f"{name} {clock(best[-1])}" for name, best in bests.items() if best)
        if left := self._unfinished(run):
            said = f"Finish {left} more level{'s' * (left > 1)} to open this run"
        canvas.text(said or "No time yet", (table.x, 550), 24, PALE if left else GOLD)
        splits = [Split(ticks, None) for ticks in bests["Best"] or bests["Assisted"]]
        put_splits(canvas, run, splits, Box(table.x, 335, 716, 340))

    def draw_item(self, canvas: Canvas, item: Item, focused: bool) -> None:
        is_locked = any(run.title == item.label and self._unfinished(run) for run in self._runs)
        super().draw_item(canvas, item, focused)
        if is_locked:
            put_lock(canvas, (item.box.right - 28, item.box.y), 28)

    def _unfinished(self, run: TimedRun) -> int:
        return sum(not self.context.career.has_finished(entry) for entry in run.levels)

    def _start(self, run: TimedRun) -> None:
        if self._unfinished(run):
            self.sound("refuse")
        else:
            self.context.go(run.afresh())


class RunResults(OverLevel):
    """The end of a timed run: its time, and its splits against the best run's."""

    def __init__(self, context: AppContext, run: TimedRun, restart: Action):
        super().__init__(context, restart)
        self.run = run
        if run.is_record:
            context.sounds.play(["record"])

    def items(self) -> list[Item]:
        return row([("Run again", self.retry), ("Timed runs", self.back)], MIDDLE, 104)

    def back(self) -> None:
        self.context.go("runs")

    def paint(self, canvas: Canvas) -> None:
        run, best = self.run, self.run.best()
        width = 1100 if len(run.levels) > _ROWS else 720
        self.sheet(canvas, run.title, Box(MIDDLE, 372, width, 636))
        canvas.text(clock(run.ticks), (MIDDLE, 568), 72)
        said = verdict(run.ticks, best[-1] if best else None, run.assisted, run.invalid_reason)
        canvas.text(said, (MIDDLE, 512), 21, GOLD if run.is_record else PALE)
        canvas.panel(Box(MIDDLE, 316, width - 60, 332), (*SLATE[:3], 110))
        put_splits(canvas, run, run.splits, Box(MIDDLE, 316, width - 100, 300))


def put_splits(canvas: Canvas, run: TimedRun, splits: list[Split], box: Box) -> None:
    """Add a table of a run's levels, with the time at each goal and the gap to the best."""
    columns = ceil(len(run.levels) / _ROWS)
    rows, width = min(len(run.levels), _ROWS), (box.width + 30) / columns
    pitch, size = min(box.height / rows, 54), 21 if columns == 1 else 17
    gaps = 4.2 * size * any(split.behind is not None for split in splits)
    for n, entry in enumerate(run.levels):
        left, y = box.left + n // rows * width, box.y + ((rows - 1) / 2 - n % rows) * pitch
        times = left + width - 30 - gaps - 4.2 * size
        canvas.text(entry.number, (left, y), size, PALE, centred=False)
        if (room := times - left - 3.2 * size) > 6 * size:
            canvas.text(entry.title, (left + 2.4 * size, y), size, centred=False, within=room)
        else:
            times = left + 3 * size
        if n < len(splits):
            split = splits[n]
            canvas.text(clock(split.ticks), (times, y), size, centred=False)
            if split.behind is not None:
                place = times + 4.8 * size, y
                canvas.text(gap(split.behind), place, size, colour_of(split), centred=False)
