"""Choosing a level: a tab for each world, and a card for each of its levels."""

from functools import partial
from textwrap import wrap

import arcade
from arcade.types import RGBA255

from slopegame.app.context import AppContext
from slopegame.app.input.bindings import Button
from slopegame.app.render.batch import BODY, HEADING, WHITE
from slopegame.app.ui.badges import put_coin, put_gem, put_lock, put_medal
from slopegame.app.ui.canvas import NIGHT, Box, Canvas
from slopegame.app.ui.screens.results import put_medal_times
from slopegame.app.ui.style import GOLD, PALE, RED, SLATE, cause_in, clock, shortened
from slopegame.app.ui.thumbnails import Thumbnails
from slopegame.app.ui.widgets import MIDDLE, Item, Screen
from slopegame.campaign.career import Career
from slopegame.campaign.levels import Entry, Pack

_TO_A_PAGE = 6
_MOST_TABS, _TABS_AT_ONCE = 11, 8  # with more pages than the first, the tabs have pages too
_CARD = 180, 244
_BONUS: RGBA255 = (92, 56, 128, 255)
PAGE_TURNS: dict[Button, int] = {
    "leftshoulder": -1,
    "rightshoulder": 1,
    arcade.key.PAGEUP: -1,
    arcade.key.PAGEDOWN: 1,
}


def pages_of(pack: Pack) -> list[tuple[str, list[Entry]]]:
    """The name and the levels of each page. A world with no title goes by its levels' numbers."""
    pages = []
    for title, entries in (*((w.title, w.entries) for w in pack.worlds), ("Extras", pack.extras)):
        for number, first in enumerate(range(0, len(entries), _TO_A_PAGE), 1):
            page = entries[first : first + _TO_A_PAGE]
            span = " - ".join(dict.fromkeys((page[0].number, page[-1].number)))
            pages.append((f"{title} {number}" if title and first else title or span, page))
    return pages


class LevelSelect(Screen):
    """Level select, for any pack. Its items are the tabs, then the buttons, then the cards."""

    def __init__(self, context: AppContext, career: Career):
        super().__init__(context)
        self.career, self._pages = career, pages_of(career.pack)
        self._thumbnails = Thumbnails(context.inspector)
        last = context.last_played
        entry = last if last and last in career.pack.entries else career.resume_at()
        self._page = next(n for n, (_, entries) in enumerate(self._pages) if entry in entries)
        self.focus = self._first_card + self._entries.index(entry)

    @property
    def _entries(self) -> list[Entry]:
        return self._pages[self._page][1]

    @property
    def _has_arrows(self) -> bool:
        return len(self._pages) > _MOST_TABS

    @property
    def _tabs(self) -> range:
        """The pages that have a tab on the screen. A lone page needs none, unless it is named."""
        pages = range(len(self._pages))
        if self._has_arrows:
            first = min(self._page - self._page % _TABS_AT_ONCE, len(pages) - _TABS_AT_ONCE)
            return pages[first : first + _TABS_AT_ONCE]
        return pages if len(pages) > 1 or self.career.pack.worlds[0].title else range(0)

    @property
    def _first_card(self) -> int:
        return len(self._tabs) + 2 * self._has_arrows + 1

    @property
    def _cards_y(self) -> int:
        return 388 if self._tabs else 420

    @property
    def entry(self) -> Entry | None:
        """The level whose card has the focus, if a card has it."""
        card = self.focus - self._first_card
        return self._entries[card] if card >= 0 else None

    def items(self) -> list[Item]:
        pitch = 1020 / _TABS_AT_ONCE if self._has_arrows else min(1150 / len(self._pages), 384)
        tabs = [
            Item(
                Box(MIDDLE + pitch * (n - (len(self._tabs) - 1) / 2), 568, pitch - 14, 46),
                self._pages[page][0],
                partial(self._turn_to, page),
            )
            for n, page in enumerate(self._tabs)
        ]
        arrows = [
            Item(Box(MIDDLE + 542 * way, 568, 50, 46), label, partial(self._turn_tabs, way))
            for label, way in (("◄", -1), ("►", 1))
            if self._has_arrows
        ]
        left = MIDDLE - 96 * (len(self._entries) - 1)
        cards = [
            Item(Box(left + 192 * n, self._cards_y, *_CARD), entry.name, partial(self._play, entry))
            for n, entry in enumerate(self._entries)
        ]
        return [*tabs, *arrows, Item(Box(MIDDLE, 98, 220, 44), "Back", self.back), *cards]

    def intercept(self, button: Button) -> bool:
        turns = PAGE_TURNS | {arcade.key.HOME: -self._page, arcade.key.END: -1 - self._page}
        if button in turns:
            self.scroll(turns[button])
        return button in turns

    def scroll(self, pages: int) -> None:
        self._turn_to(self._page + pages)
        self.sound("move")

    def command(self, command: str, again: bool = False) -> None:
        """Going off the side of the cards turns the page, and so does moving along the tabs."""
        way = {"left": -1, "right": 1}.get(command, 0)
        if way and self.entry == self._entries[0 if way < 0 else -1]:
            self.scroll(way)
            self.focus += (len(self._entries) - 1) * (way < 0)
            return
        if way and self.focus < self._first_card - 1:
            self.scroll(way)
            self.focus = 0
        else:
            super().command(command, again)
        if command != "choose" and self.focus < self._first_card - 1:
            self.focus = self._tabs.index(self._page)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        shown = sorted(self._entries, key=lambda entry: entry != self.entry)
        world = self.career.pack.world_of(shown[0])
        gem_holders = world.levels if world and world.bonus in shown else []
        next_page = self._pages[(self._page + 1) % len(self._pages)][1]
        self._thumbnails.fetch(shown, self.career, [*gem_holders, *next_page])

    def paint(self, canvas: Canvas) -> None:
        career, levels = self.career, self.career.pack.numbered
        self.sheet(canvas, "", Box(MIDDLE, 372, 1200, 636))
        font = HEADING if career.pack.title.isascii() else BODY  # which has far more letters
        canvas.text(shortened(career.pack.title, 40), (MIDDLE, 644), 40, GOLD, font, within=700)
        finished = sum(map(career.has_finished, levels))
        canvas.text(f"{finished} of {len(levels)} finished", (76, 642), 19, PALE, centred=False)
        if career is self.context.career:  # only the campaign's coins can be spent
            put_coin(canvas, (1020, 642), 26)
            canvas.text(str(self.context.wardrobe.purse), (1040, 642), 19, PALE, centred=False)
        put_gem(canvas, True, (1130, 642), 34)
        gems = sum(map(career.has_gem, levels))
        canvas.text(f"× {gems}", (1152, 642), 19, PALE, centred=False)
        if self._tabs:
            tab = self.items()[self._tabs.index(self._page)].box
            canvas.panel(Box(tab.x, tab.y - 35, tab.width - 20, 6), WHITE, 3)
        canvas.panel(Box(MIDDLE, 192, 1136, 104), (*SLATE[:3], 110))
        if self.entry:
            self._put_details(canvas, self.entry)
        else:
            done = sum(map(career.has_finished, self._entries))
            text = f"{self._pages[self._page][0]}: {done} of {len(self._entries)} finished"
            canvas.text(text, (MIDDLE, 192), 21, PALE, within=1100)

    def draw_item(self, canvas: Canvas, item: Item, focused: bool) -> None:
        if item.box[2:] != _CARD:  # a tab or a button
            fits = item.box.width >= 56 + 11 * max(len(item.label), 8)
            (super().draw_item if fits else self.draw_narrow_item)(canvas, item, focused)
            return
        entry = next(each for each in self._entries if each.name == item.label)
        box, career = item.box, self.career
        is_open = career.is_open(entry)
        if focused:
            box = box._replace(y=box.y + 6)
            canvas.panel(box.grown(5), GOLD, 16)
        canvas.panel(box, _BONUS if entry.bonus else SLATE, 12)
        view = Box(box.x, box.y + 63, 166, 102)
        self._thumbnails.put(canvas, entry, view, WHITE if is_open else (70, 76, 96, 255))
        if entry.number:
            width = 68 if entry.bonus else max(48, 10 * len(entry.number) + 10)
            tag = Box(view.left + 4 + width / 2, view.y + 35, width, 24)
            canvas.panel(tag, NIGHT, 8)
            canvas.text("Bonus" if entry.bonus else entry.number, (tag.x, tag.y), 16)
        _put_title(canvas, entry.title, box)
        if entry.error:
            canvas.text("Can't be played", (box.x, box.y - 70), 18, RED)
            return
        if is_open:
            self._put_winnings(canvas, entry, box)
            return
        put_lock(canvas, (view.x, view.y), 46)
        world = career.pack.world_of(entry)
        if not (entry.bonus and world):
            canvas.text("Locked", (box.x, box.y - 70), 18, PALE)
            return
        found = [career.has_gem(each) for each in world.levels if each.has_gem]
        pitch = min(32, 160 / max(len(found), 1))
        for n, has in enumerate(found):
            put_gem(canvas, has, (box.x + pitch * (n - (len(found) - 1) / 2), box.y - 70), 32)

    def _put_winnings(self, canvas: Canvas, entry: Entry, card: Box) -> None:
        career = self.career
        if best := career.best(entry):
            canvas.text(clock(best.ticks), (card.x, card.y - 44), 20, GOLD)
        else:
            untimed = "No time yet" if career.has_finished(entry) else "New"
            status = "Assisted" if career.best(entry, assisted=True) else untimed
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
        if entry.error:
            _put_cause(canvas, entry.error, entry, Box(MIDDLE, 192, 1080, 0))
            return
        canvas.text(shortened(entry.title, 44), (100, 212), 26, GOLD, centred=False, within=560)
        canvas.text(self.standing(entry), (100, 170), 19, PALE, centred=False, within=580)
        if entry.medals:
            put_medal_times(canvas, entry.medals, 940, 192, 165)
        elif entry.replay_error:
            _put_cause(canvas, f"No medals: {entry.replay_error}", entry, Box(945, 192, 490, 0))

    def standing(self, entry: Entry) -> str:
        """One line on how the player has done in a level, or on what opens it."""
        career = self.career
        bests = {"Best": career.best(entry), "Assisted": career.best(entry, assisted=True)}
        if times := [f"{name} {clock(best.ticks)}" for name, best in bests.items() if best]:
            return "      ".join(times)
        if career.saved_bests(entry):
            return "Changed since you finished it, so it needs a new time"
        if career.has_finished(entry):
            return "Redrawn since you finished it. You keep what you won"
        if career.is_open(entry):
            return "Not finished yet"
        if entry.bonus and (world := career.pack.world_of(entry)):
            return f"This world's gems open it: {career.gems_missing(world)} more to find"
        return "Finish the level before it first"

    def _turn_to(self, page: int) -> None:
        self._page = page % len(self._pages)
        self.focus = self._first_card

    def _turn_tabs(self, way: int) -> None:
        """Bring on the next tabs, or those before."""
        self._turn_to(self._tabs[0] - 1 if way < 0 else self._tabs[-1] + 1)

    def _play(self, entry: Entry) -> None:
        if self.career.is_open(entry):
            self.context.go(entry)
        else:
            self.sound("refuse")


def _put_title(canvas: Canvas, title: str, card: Box) -> None:
    """Add a level's title to its card, in two lines if it is long."""
    lines = wrap(shortened(title, 32), 17, max_lines=2, placeholder="…")
    for n, line in enumerate(lines):
        place = card.x, card.y - 10 + 18 * ((len(lines) - 1) / 2 - n)
        canvas.text(line, place, 18 if len(lines) == 1 else 16, within=160)


def _put_cause(canvas: Canvas, error: str, entry: Entry, box: Box) -> None:
    """Add an error about a level's files, in a few lines about the middle of `box`."""
    cause = cause_in(error[:2000], entry.path.parent)
    lines = wrap(cause, int(box.width / 9.6), max_lines=3, placeholder=" …")
    for n, line in enumerate(lines):
        place = box.left, box.y + 26 * ((len(lines) - 1) / 2 - n)
        canvas.text(line, place, 17, RED, centred=False)
