"""The results of a finished run."""

from functools import partial

from slopegame.app.context import AppContext
from slopegame.app.render.art.textures import texture
from slopegame.app.render.batch import HEADING, MONO, WHITE
from slopegame.app.time_trial import Result
from slopegame.app.ui.badges import put_gem, put_medal
from slopegame.app.ui.canvas import SLATE, Box, Canvas
from slopegame.app.ui.screens.pause import OverLevel
from slopegame.app.ui.style import GOLD, PALE, clock
from slopegame.app.ui.widgets import MIDDLE, Action, Item
from slopegame.campaign.medals import MEDALS, MedalTimes

_POP = 0.25  # seconds that the medal takes to settle


def put_medal_times(canvas: Canvas, medals: MedalTimes, x: float, y: float, pitch: float) -> None:
    """Add the three medals and their times in a row, centred on `x`."""
    for n, (name, ticks) in enumerate(zip(MEDALS, medals, strict=True)):
        left = x + (n - 1) * pitch - 50
        put_medal(canvas, name, (left, y), 42)
        canvas.text(name.title(), (left + 28, y + 11), 15, PALE, centred=False)
        canvas.text(clock(ticks), (left + 28, y - 10), 19, centred=False)


class Results(OverLevel):
    """The results screen: the time, the medal, and what was found."""

    def __init__(self, context: AppContext, result: Result, retry: Action, go_on: Action | None):
        super().__init__(context, retry)
        self.result, self._go_on = result, go_on
        if result.is_record:
            context.sounds.play(["record"])

    def items(self) -> list[Item]:
        choices: list[tuple[str, Action]] = [("Retry", self.retry)]
        choices.append(("Levels", partial(self.context.go, "levels")))
        if self.result.opened:
            choices.insert(0, ("Bonus level", partial(self.context.go, self.result.opened)))
        if self.result.entry == self.context.campaign.levels[-1]:
            choices.insert(0, ("Onward", partial(self.context.go, "ending")))
        elif self._go_on:
            choices.insert(0, ("Next level", self._go_on))
        pitch = min(220, 680 / len(choices))
        first = MIDDLE - pitch / 2 * (len(choices) - 1)
        boxes = (Box(first + pitch * n, 150, pitch - 12, 54) for n in range(len(choices)))
        return [Item(box, *choice) for box, choice in zip(boxes, choices, strict=True)]

    def back(self) -> None:
        if self.result.entry:
            self.context.go("levels")
        else:  # level select has no way back to a map of the player's own
            super().back()

    def verdict(self) -> str:
        """One line that compares the run with the player's best."""
        result = self.result
        if result.entry and result.invalid_reason:
            return f"No record, since {result.invalid_reason}"
        if not result.entry:
            return "Finished"
        best = "assisted best" if result.assisted else "best"
        if result.before is None:
            return f"Your first {'assisted ' * result.assisted}finish"
        gap = f"{abs(result.ticks - result.before) / 60:.2f} s"
        if result.ticks == result.before:
            return f"Level with your {best}"
        if result.is_record:
            return f"New {best}, by {gap}!"
        return f"{gap} behind your {best}, {clock(result.before)}"

    def paint(self, canvas: Canvas) -> None:
        result, entry = self.result, self.result.entry
        self.sheet(canvas, "Goal!", Box(MIDDLE, 365, 720, 540))
        title = f"{entry.number if entry else ''}  {result.title[:60]}".strip()
        canvas.text(title, (MIDDLE, 545), 21, PALE, within=660)
        x = MIDDLE + 75 * bool(result.medal)
        if result.medal:
            size = 120 * (1 + 0.6 * max(1 - self.seconds / _POP, 0))
            put_medal(canvas, result.medal, (MIDDLE - 200, 462), size)
            canvas.text(result.medal, (MIDDLE - 200, 386), 19, GOLD, HEADING)
        canvas.text(clock(result.ticks), (x, 474), 68, WHITE, MONO)
        canvas.text(self.verdict(), (x, 416), 21, GOLD if result.is_record else PALE)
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
        finds = [("coin", f"{coins} of {all_coins}")] if all_coins else []
        if result.gem is not None:
            found = "Bonus opened!" if result.opened else "Gem found"
            finds.append(("gem", found if result.gem else "Gem missed"))
        finds.append(
            ("falls", {0: "No tumbles", 1: "1 tumble"}.get(result.falls, f"{result.falls} tumbles"))
        )
        for n, (kind, text) in enumerate(finds):
            x = MIDDLE + 200 * (n - (len(finds) - 1) / 2) - 50
            if kind == "gem":
                put_gem(canvas, bool(result.gem), (x, y), 40)
            elif kind == "coin":
                canvas.picture(texture("items/coinGold"), Box(x, y, 64, 64))
            else:
                canvas.picture(texture("items/flagGreen1"), Box(x + 4, y, 38, 38))
            canvas.text(text, (x + 28, y), 19, centred=False)
