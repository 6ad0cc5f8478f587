"""Choosing a level: a tab for each world, and a card for each of its levels."""

from functools import partial

import arcade
from arcade.types import RGBA255

from slopegame.app.context import AppContext
from slopegame.app.input.bindings import Button
from slopegame.app.render.batch import WHITE
from slopegame.app.ui.badges import put_coin, put_gem, put_lock, put_medal
from slopegame.app.ui.canvas import NIGHT, Box, Canvas
from slopegame.app.ui.screens.results import put_medal_times
from slopegame.app.ui.style import GOLD, PALE, SLATE, clock
from slopegame.app.ui.thumbnails import thumbnail
from slopegame.app.ui.widgets import MIDDLE, Item, Screen
from slopegame.campaign.levels import Entry

_TO_A_PAGE = 6
_BONUS: RGBA255 = (92, 56, 128, 255)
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
        groups = [(world.title, world.entries) for world in campaign.worlds]
        self._pages = [
            (title, entries[first : first + _TO_A_PAGE])
            for title, entries in (*groups, ("Extras", campaign.extras))
            for first in range(0, len(entries), _TO_A_PAGE)
        ]
        self._first_card = len(self._pages) + 1
        self._thumbnails: dict[Entry, arcade.Texture] = {}
        entry = context.last_played or context.career.resume_at()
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
        left = MIDDLE - 96 * (len(self._entries) - 1)
        cards = [
            Item(Box(left + 192 * n, 388, 180, 244), entry.name, partial(self._play, entry))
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
        levels, career = self.context.campaign.numbered, self.context.career
        finished = sum(map(career.has_finished, levels))
        canvas.text(f"{finished} of {len(levels)} finished", (76, 642), 19, PALE, centred=False)
        put_coin(canvas, (1020, 642), 26)
        canvas.text(str(self.context.wardrobe.purse), (1040, 642), 19, PALE, centred=False)
        put_gem(canvas, True, (1130, 642), 34)
        gems = sum(map(career.has_gem, levels))
        canvas.text(f"× {gems}", (1152, 642), 19, PALE, centred=False)
        tab = self.items()[self._page].box
        canvas.panel(Box(tab.x, tab.y - 35, tab.width - 20, 6), WHITE, 3)
        canvas.panel(Box(MIDDLE, 192, 1136, 104), (*SLATE[:3], 110))
        if self.entry:
            self._put_details(canvas, self.entry)
        else:
            done = sum(map(career.has_finished, self._entries))
            text = f"{self._pages[self._page][0]}: {done} of {len(self._entries)} finished"
            canvas.text(text, (MIDDLE, 192), 21, PALE)

    def draw_item(self, canvas: Canvas, item: Item, focused: bool) -> None:
        entry = next((each for each in self._entries if each.name == item.label), None)
        if entry is None:  # a tab or a button
            super().draw_item(canvas, item, focused)
            return
        box, career = item.box, self.context.career
        is_open = career.is_open(entry)
        if focused:
            box = box._replace(y=box.y + 6)
            canvas.panel(box.grown(5), GOLD, 16)
        canvas.panel(box, _BONUS if entry.bonus else SLATE, 12)
        view = Box(box.x, box.y + 63, 166, 102)
        if picture := self._thumbnails.get(entry):
            canvas.picture(picture, view, colour=WHITE if is_open else (70, 76, 96, 255))
        if entry.number:
            tag = Box(
                view.left + (38 if entry.bonus else 28), view.y + 35, 48 + 20 * entry.bonus, 24
            )
            canvas.panel(tag, NIGHT, 8)
            canvas.text("Bonus" if entry.bonus else entry.number, (tag.x, tag.y), 16)
        canvas.text(entry.title, (box.x, box.y - 10), 18, within=168)
        if is_open:
            self._put_winnings(canvas, entry, box)
            return
        put_lock(canvas, (view.x, view.y), 46)
        world = self.context.campaign.world_of(entry)
        if not (entry.bonus and world):
            canvas.text("Locked", (box.x, box.y - 70), 18, PALE)
            return
        found = [career.has_gem(each) for each in world.levels if each.has_gem]
        for n, has in enumerate(found):
            put_gem(canvas, has, (box.x + 32 * (n - (len(found) - 1) / 2), box.y - 70), 32)

    def _put_winnings(self, canvas: Canvas, entry: Entry, card: Box) -> None:
        career, progress = self.context.career, self.context.progress
        if best := progress.best(entry.name):
            canvas.text(clock(best.ticks), (card.x, card.y - 44), 20, GOLD)
        else:
            untimed = "No time yet" if career.has_finished(entry) else "New"
            status = "Assisted" if progress.best(entry.name, assisted=True) else untimed
            canvas.text(status, (card.x, card.y - 44), 18, PALE)
        if entry.medals:
            put_medal(canvas, career.medal(entry), (card.left + 26, card.y - 90), 40)
        if entry.has_gem:
            put_gem(canvas, career.has_gem(entry), (card.right - 26, card.y - 90), 34)
        if all_coins := entry.preview.coins:
            coins = min(career.coins(entry), all_coins)
            put_coin(canvas, (card.x, card.y - 78), 18)
            colour = GOLD if coins == all_coins else PALE
            canvas.text(f"{coins}/{all_coins}", (card.x, card.y - 101), 16, colour)

    def _put_details(self, canvas: Canvas, entry: Entry) -> None:
        canvas.text(entry.title, (100, 212), 26, GOLD, centred=False, within=500)
        canvas.text(self.standing(entry), (100, 170), 19, PALE, centred=False, within=580)
        if entry.medals:
            put_medal_times(canvas, entry.medals, 940, 192, 165)

    def standing(self, entry: Entry) -> str:
        """One line on how the player has done in a level, or on what opens it."""
        career, progress = self.context.career, self.context.progress
        bests = {"Best": progress.best(entry.name), "Assisted": progress.best(entry.name, True)}
        if times := [f"{name} {clock(best.ticks)}" for name, best in bests.items() if best]:
            return "      ".join(times)
        if career.has_finished(entry):
            return "Redrawn since you finished it. You keep what you won"
        if career.is_open(entry):
            return "Not finished yet"
        if entry.bonus and (world := self.context.campaign.world_of(entry)):
            return f"This world's gems open it: {career.gems_missing(world)} more to find"
        return "Finish the level before it first"

    def _turn_to(self, page: int) -> None:
        self._page, self.focus = page, self._first_card

    def _play(self, entry: Entry) -> None:
        if self.context.career.is_open(entry):
            self.context.go(entry)
        else:
            self.sound("refuse")
