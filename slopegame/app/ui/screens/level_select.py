"""Choosing a level: a tab for each world, and a card for each of its levels."""

from functools import partial

import arcade

from slopegame.app.context import AppContext
from slopegame.app.input.bindings import Button
from slopegame.app.render.art.textures import texture
from slopegame.app.render.batch import WHITE
from slopegame.app.ui.badges import put_gem, put_medal
from slopegame.app.ui.canvas import NIGHT, SLATE, Box, Canvas
from slopegame.app.ui.screens.results import put_medal_times
from slopegame.app.ui.style import GOLD, PALE, clock
from slopegame.app.ui.thumbnails import thumbnail
from slopegame.app.ui.widgets import MIDDLE, Item, Screen
from slopegame.campaign.levels import Entry

_TO_A_PAGE = 5
_SHOULDERS: dict[Button, int] = {
    "leftshoulder": -1,
    "rightshoulder": 1,
    arcade.key.PAGEUP: -1,
    arcade.key.PAGEDOWN: 1,
}


class LevelSelect(Screen):
    """Level select. Its items are the tabs, then Back, then the cards of the open page."""

    def __init__(self, context: AppContext):
        super().__init__(context)
        campaign = context.campaign
        self._pages = [
            (title, entries[first : first + _TO_A_PAGE])
            for title, entries in (*campaign.worlds, ("Extras", campaign.extras))
            for first in range(0, len(entries), _TO_A_PAGE)
        ]
        self._first_card = len(self._pages) + 1
        self._thumbnails: dict[Entry, arcade.Texture] = {}
        entry = context.last_played or campaign.resume_at(context.progress)
        self._page = next(n for n, (_, entries) in enumerate(self._pages) if entry in entries)
        self.focus = self._first_card + self._entries.index(entry)

    @property
    def _entries(self) -> list[Entry]:
        return self._pages[self._page][1]

    @property
    def entry(self) -> Entry | None:
        """The level whose card has the focus, if a card has it."""
        card = self.focus - self._first_card
        return self._entries[card] if card >= 0 else None

    def items(self) -> list[Item]:
        pitch = 1150 / len(self._pages)
        tabs = [
            Item(Box(65 + pitch * (n + 0.5), 568, pitch - 14, 46), title, partial(self._turn_to, n))
            for n, (title, _) in enumerate(self._pages)
        ]
        left = MIDDLE - 115 * (len(self._entries) - 1)
        cards = [
            Item(Box(left + 230 * n, 388, 216, 244), entry.name, partial(self._play, entry))
            for n, entry in enumerate(self._entries)
        ]
        return [*tabs, Item(Box(MIDDLE, 98, 220, 44), "Back", self.back), *cards]

    def intercept(self, button: Button) -> bool:
        if button in _SHOULDERS:
            self._turn_to((self._page + _SHOULDERS[button]) % len(self._pages))
            self.sound("move")
        return button in _SHOULDERS

    def command(self, command: str, again: bool = False) -> None:
        """Going off the side of the cards turns the page, and so does moving along the tabs."""
        ends = {"left": (self._entries[0], -1), "right": (self._entries[-1], 1)}
        if command in ends and self.entry == ends[command][0]:
            self._turn_to((self._page + ends[command][1]) % len(self._pages))
            self.focus += (len(self._entries) - 1) * (command == "left")
            self.sound("move")
            return
        super().command(command, again)
        if self.focus < len(self._pages):
            if command in ends:
                self._page = self.focus
            self.focus = self._page

    def update(self, seconds: float) -> None:
        super().update(seconds)
        # One to a frame, in case they have to be drawn.
        for entry in [each for each in self._entries if each not in self._thumbnails][:1]:
            self._thumbnails[entry] = thumbnail(entry)

    def paint(self, canvas: Canvas) -> None:
        self.sheet(canvas, "Levels", Box(MIDDLE, 372, 1200, 636))
        levels, progress = self.context.campaign.levels, self.context.progress
        finished = sum(entry.name in progress for entry in levels)
        canvas.text(f"{finished} of {len(levels)} finished", (76, 642), 19, PALE, centred=False)
        put_gem(canvas, True, (1130, 642), 34)
        gems = sum(progress.has_gem(entry.name) for entry in levels)
        canvas.text(f"× {gems}", (1152, 642), 19, PALE, centred=False)
        tab = self.items()[self._page].box
        canvas.panel(Box(tab.x, tab.y - 35, tab.width - 20, 6), WHITE, 3)
        canvas.panel(Box(MIDDLE, 192, 1136, 104), (*SLATE[:3], 110))
        if self.entry:
            self._put_details(canvas, self.entry)
        else:
            done = sum(entry.name in progress for entry in self._entries)
            text = f"{self._pages[self._page][0]}: {done} of {len(self._entries)} finished"
            canvas.text(text, (MIDDLE, 192), 21, PALE)

    def draw_item(self, canvas: Canvas, item: Item, focused: bool) -> None:
        entry = next((each for each in self._entries if each.name == item.label), None)
        if entry is None:  # a tab or a button
            super().draw_item(canvas, item, focused)
            return
        box, progress, is_open = item.box, self.context.progress, self._is_open(entry)
        if focused:
            box = box._replace(y=box.y + 6)
            canvas.panel(box.grown(5), GOLD, 16)
        canvas.panel(box, SLATE, 12)
        view = Box(box.x, box.y + 52, 200, 122)
        if picture := self._thumbnails.get(entry):
            canvas.picture(picture, view, colour=WHITE if is_open else (70, 76, 96, 255))
        if entry.number:
            canvas.panel(Box(view.left + 32, view.y + 44, 56, 26), NIGHT, 8)
            canvas.text(entry.number, (view.left + 32, view.y + 44), 16)
        canvas.text(entry.title, (box.x, box.y - 34), 19, within=196)
        y, best = box.y - 84, progress.best(entry.name)
        if not is_open:
            canvas.picture(texture("tiles/lockYellow"), Box(view.x, view.y, 52, 52))
            canvas.text("Locked", (box.x, y), 18, PALE)
            return
        if entry.medals:
            put_medal(canvas, best and entry.medals.won_by(best.ticks), (box.left + 32, y), 44)
        if entry.has_gem:
            put_gem(canvas, progress.has_gem(entry.name), (box.right - 32, y), 38)
        untimed = "Assisted" if entry.name in progress else "New"
        canvas.text(clock(best.ticks) if best else untimed, (box.x, y), 20, GOLD if best else PALE)

    def _put_details(self, canvas: Canvas, entry: Entry) -> None:
        canvas.text(entry.title, (100, 212), 26, GOLD, centred=False, within=500)
        progress = self.context.progress
        bests = {"Best": progress.best(entry.name), "Assisted": progress.best(entry.name, True)}
        times = "      ".join(f"{name} {clock(best.ticks)}" for name, best in bests.items() if best)
        untried = "Not finished yet" if self._is_open(entry) else "Finish the level before it first"
        canvas.text(times or untried, (100, 170), 19, PALE, centred=False)
        if entry.medals:
            put_medal_times(canvas, entry.medals, 920, 192, 175)

    def _is_open(self, entry: Entry) -> bool:
        return self.context.campaign.is_open(entry, self.context.progress)

    def _turn_to(self, page: int) -> None:
        self._page, self.focus = page, self._first_card

    def _play(self, entry: Entry) -> None:
        if self._is_open(entry):
            self.context.go(entry)
        else:
            self.sound("refuse")
