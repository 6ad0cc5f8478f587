"""The results of a finished run."""

from collections.abc import Sequence
from functools import partial

from slopegame.app.context import AppContext
from slopegame.app.render.art.textures import texture
from slopegame.app.render.batch import WHITE
from slopegame.app.time_trial import Result
from slopegame.app.ui.badges import put_coin, put_gem, put_medal
from slopegame.app.ui.canvas import Box, Canvas
from slopegame.app.ui.screens.pause import OverLevel
from slopegame.app.ui.style import GOLD, PALE, SLATE, clock
from slopegame.app.ui.widgets import MIDDLE, Action, Item, row
from slopegame.campaign.medals import MEDALS, MedalTimes

_POP = 0.25  # seconds that the medal takes to settle


def put_medal_times(canvas: Canvas, medals: MedalTimes, x: float, y: float, pitch: float) -> None:
    """Add the three medals and their times in a row, centred on `x`."""
    for n, (name, ticks) in enumerate(zip(MEDALS, medals, strict=True)):
        left = x + (n - 1) * pitch - 50
        put_medal(canvas, name, (left, y), 42)
        canvas.text(name.title(), (left + 28, y + 11), 16, PALE, centred=False)
        canvas.text(clock(ticks), (left + 28, y - 10), 19, centred=False)


def verdict(ticks: int, before: int | None, assisted: bool, invalid_reason: str) -> str:
    """One line that compares a time with the player's best `before` it."""
    if invalid_reason:
        return f"No record, since {invalid_reason}"
    if before is None:
        return f"Your first {'assisted ' * assisted}finish"
    best, gap = "assisted best" if assisted else "best", f"{abs(ticks - before) / 60:.2f} s"
    if ticks == before:
        return f"Level with your {best}"
    if ticks < before:
        return f"New {best}, by {gap}!"
    return f"{gap} behind your {best}, {clock(before)}"


class Results(OverLevel):
    """The results screen: the time, the medal, and what was found."""

    def __init__(
        self,
        context: AppContext,
        result: Result,
        retry: Action,
        go_on: Action | None,
        more: Sequence[tuple[str, Action]],
    ):
        """`more` are the choices for a second row of buttons."""
        super().__init__(context, retry)
        self.result, self._go_on, self._more = result, go_on, [*more]
        if result.opened:
            self._more.append(("Bonus level", partial(context.go, result.opened)))
        if result.is_record:
            context.sounds.play(["record"])

    def items(self) -> list[Item]:
        choices: list[tuple[str, Action]] = [("Retry", self.retry)]
        choices.append(("Levels", partial(self.context.go, "levels")))
        if self.result.entry == self.context.campaign.levels[-1]:
            choices.insert(0, ("Onward", partial(self.context.go, "ending")))
        elif self._go_on:
            choices.insert(0, ("Next level", self._go_on))
        return row(choices, MIDDLE, 162) + row(self._more, MIDDLE, 104)

    def back(self) -> None:
        if self.result.entry:
            self.context.go("levels")
        else:  # level select has no way back to a map that is in no pack
            super().back()

    def paint(self, canvas: Canvas) -> None:
        result, entry = self.result, self.result.entry
        self.sheet(canvas, "Goal!", Box(MIDDLE, 347, 720, 576))
        title = f"{entry.number if entry else ''}  {result.title[:60]}".strip()
        canvas.text(title, (MIDDLE, 545), 21, PALE, within=660)
        x = MIDDLE + 75 * bool(result.medal)
        if result.medal:
            size = 120 * (1 + 0.6 * max(1 - self.seconds / _POP, 0))
            put_medal(canvas, result.medal, (MIDDLE - 200, 462), size)
            canvas.text(result.medal.title(), (MIDDLE - 200, 386), 21, GOLD)
        canvas.text(clock(result.ticks), (x, 474), 72, WHITE)
        said = verdict(result.ticks, result.before, result.assisted, result.invalid_reason)
        canvas.text(said if entry else "Finished", (x, 416), 21, GOLD if result.is_record else PALE)
        self._put_finds(canvas, 335 if entry and entry.medals else 290)
        if entry and entry.medals:
            canvas.panel(Box(MIDDLE, 252, 644, 92), (*SLATE[:3], 110))
            put_medal_times(canvas, entry.medals, MIDDLE, 266, 200)
            canvas.text(self._advice(entry.medals), (MIDDLE, 224), 16, PALE)

    def _advice(self, medals: MedalTimes) -> str:
        if self.result.invalid_reason:
            return "A run that doesn't count wins no medal"
        if self.result.assisted:
            return "Assisted times are kept apart, and win no medals"
        if missed := medals.next_after(self.result.ticks):
            return f"{(self.result.ticks - missed[1]) / 60:.2f} s faster wins {missed[0]}"
        if not self.result.is_record:
            return "Gold again, and your best time stands"
        return (
            f"Nothing left to beat but your {'ghost' if self.context.preferences.ghost else 'time'}"
        )

    def _put_finds(self, canvas: Canvas, y: float) -> None:
        result, (coins, all_coins) = self.result, self.result.coins
        earned = f"  (+{result.earned})" if result.earned else ""
        finds = [("coin", f"{coins} of {all_coins}{earned}")] if all_coins else []
        if result.gem is not None:
            found = "Bonus opened!" if result.opened else "Gem found"
            finds.append(("gem", found if result.gem else "Gem missed"))
        finds.append(
            ("falls", {0: "No tumbles", 1: "1 tumble"}.get(result.falls, f"{result.falls} tumbles"))
        )
        for n, (kind, text) in enumerate(finds):
            x = MIDDLE + 216 * (n - (len(finds) - 1) / 2) - 62
            if kind == "gem":
                put_gem(canvas, bool(result.gem), (x, y), 40)
            elif kind == "coin":
                put_coin(canvas, (x, y), 32)
            else:
                canvas.picture(texture("items/flagGreen1"), Box(x + 4, y, 38, 38))
            canvas.text(text, (x + 28, y), 19, centred=False)
