"""My levels: a row for each of the player's own maps, and for each pack that they have opened."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from pathlib import Path

from arcade.types import RGBA255

from slopegame.app.context import AppContext, Edit
from slopegame.app.input.bindings import Button
from slopegame.app.render.batch import WHITE
from slopegame.app.ui.badges import put_medal
from slopegame.app.ui.canvas import NIGHT, Box, Canvas
from slopegame.app.ui.screens.level_select import PAGE_TURNS, LevelSelect
from slopegame.app.ui.style import GOLD, PALE, RED, SLATE, cause_in, clock, shortened, shown_path
from slopegame.app.ui.thumbnails import Thumbnails
from slopegame.app.ui.toasts import Toast
from slopegame.app.ui.widgets import MIDDLE, Action, Item, Screen, row
from slopegame.campaign.export import export
from slopegame.campaign.levels import Entry
from slopegame.campaign.library import KnownPack, own_folder
from slopegame.campaign.packs import open_pack
from slopegame.errors import SlopeGameError
from slopegame.storage import DISK

_TO_A_PAGE = 4
_TOP, _PITCH = 480, 94  # of the rows
_WORDS, _BUTTONS = 232, 1196  # where a row's words begin, and where its buttons end
_BUTTON = 122  # the pitch of a row's buttons

Row = Entry | KnownPack


class MyLevels(Screen):
    """Its items are the buttons of the rows, then the two tabs, then the buttons at the foot."""

    def __init__(self, context: AppContext, shows_packs: bool | None = None):
        """It opens at the maps, unless the player has packs and no maps."""
        super().__init__(context)
        self._thumbnails = Thumbnails(context.inspector)
        self._page = 0
        self._exported: Path | None = None
        self._list()
        if shows_packs is None:
            shows_packs = bool(self._packs and not self._maps)
        self._show(shows_packs)
        last = context.last_played
        played = [n for n, each in enumerate(self._maps) if last and each.path == last.path]
        if played and not shows_packs:
            self._focus_on_row(played[0])

    @property
    def rows(self) -> Sequence[Row]:
        """The rows of the page that is open."""
        return self._all_rows[self._page * _TO_A_PAGE :][:_TO_A_PAGE]

    def items(self) -> list[Item]:
        buttons = [
            Item(Box(_BUTTONS - _BUTTON * (len(choices) - n - 0.5), _y(at), 114, 44), *choice)
            for at, choices in enumerate(map(self._choices, self.rows))
            for n, choice in enumerate(choices)
        ]
        tabs: list[tuple[str, Action]] = [
            (f"My maps ({len(self._maps)})", partial(self._show, False)),
            (f"Packs ({len(self._packs)})", partial(self._show, True)),
        ]
        foot: list[tuple[str, Action]] = [("New level", partial(self.context.go, Edit()))]
        if len(self._maps) > 1 and not self._shows_packs:
            foot.append(("Export all", self._exporting(self._maps)))
        foot.append(("Back", self.back))
        turns = [
            Item(Box(x, 92, 56, 44), label, partial(self._turn_by_button, way))
            for x, label, way in ((1044, "◄", -1), (1176, "►", 1))
            if self._pages > 1
        ]
        return [*buttons, *row(tabs, MIDDLE, 574, 260, 46), *row(foot, MIDDLE, 92, 200, 44), *turns]

    def intercept(self, button: Button) -> bool:
        if button in PAGE_TURNS:
            self.scroll(PAGE_TURNS[button])
        return button in PAGE_TURNS

    def scroll(self, pages: int) -> None:
        if self._pages > 1:
            self._page, self.focus = (self._page + pages) % self._pages, 0
            self.sound("move")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._thumbnails.fetch([each for each in self.rows if isinstance(each, Entry)], self._own)

    def paint(self, canvas: Canvas) -> None:
        self.sheet(canvas, "My levels", Box(MIDDLE, 372, 1200, 636))
        canvas.panel(Box(MIDDLE + (136 if self._shows_packs else -136), 540, 240, 6), WHITE, 3)
        for at, each in enumerate(self.rows):
            canvas.panel(Box(MIDDLE, _y(at), 1136, _PITCH - 8), (*SLATE[:3], 110))
            room = _BUTTONS - _BUTTON * len(self._choices(each)) - _WORDS - 60
            if isinstance(each, Entry):
                self._put_map(canvas, each, _y(at), room)
            else:
                self._put_pack(canvas, each, _y(at), room)
        if not self.rows:
            lines = (
                ("No packs yet", "A pack is a zip or a folder of maps, such as a friend exports.")
                if self._shows_packs
                else ("No maps yet", "New level opens the editor. What you save is listed here.")
            )
            canvas.text(lines[0], (MIDDLE, 380), 30, GOLD)
            canvas.text(lines[1], (MIDDLE, 330), 21, PALE)
        kept = f"New maps are kept in {shown_path(own_folder(), 90)}"
        hint = "Drop a zip or a folder on this window to open it" if self._shows_packs else kept
        if self._exported:  # for longer than a toast stays
            canvas.text(f"Exported to {shown_path(self._exported, 100)}", (MIDDLE, 135), 16, GOLD)
        else:
            canvas.text(hint, (MIDDLE, 135), 16, PALE)
        if self._pages > 1:
            canvas.text(f"{self._page + 1}/{self._pages}", (1110, 92), 19, PALE, within=72)

    def draw_item(self, canvas: Canvas, item: Item, focused: bool) -> None:
        if item.box.width < 150:
            self.draw_narrow_item(canvas, item, focused)
        else:
            super().draw_item(canvas, item, focused)

    def standing(self, entry: Entry) -> str:
        """One line on a map: its times, or what is wrong with it."""
        if entry.path in self._missing:
            return f"Missing: {shown_path(entry.path, 60)}"
        if problem := entry.error or entry.replay_error:
            return cause_in(problem, entry.path.parent)
        best = self._own.best(entry)
        facts = [shown_path(Path(entry.path.name), 24), f"Best {clock(best.ticks)}" if best else ""]
        if entry.medals:
            facts.append(f"Gold {clock(entry.medals.gold)}")
        elif entry.is_inspected:
            facts.append("Beat it in the editor to set its medals")
        return "      ".join(filter(None, facts))

    @property
    def _all_rows(self) -> Sequence[Row]:
        return self._packs if self._shows_packs else self._maps

    @property
    def _pages(self) -> int:
        return max(ceil(len(self._all_rows) / _TO_A_PAGE), 1)

    def _list(self) -> None:
        self._own = self.context.list_own_maps()
        self._maps, self._packs = self._own.pack.entries, self.context.library.packs()
        self._missing = {each.path for each in self._maps if not DISK.is_file(each.path)}
        self._missing |= {each.path for each in self._packs if each.is_missing}

    def _show(self, packs: bool) -> None:
        self._shows_packs, self._page = packs, 0
        self._focus_on_row(0)

    def _focus_on_row(self, number: int) -> None:
        """Open a row's page, with the focus on its first button, or with no rows on New level."""
        self._page, at = divmod(max(min(number, len(self._all_rows) - 1), 0), _TO_A_PAGE)
        self.focus = sum(len(self._choices(each)) for each in self.rows[:at]) if self.rows else 2

    def _turn_by_button(self, way: int) -> None:
        self._page = (self._page + way) % self._pages
        self.focus = len(self.items()) - (1 if way > 0 else 2)

    def _choices(self, each: Row) -> list[tuple[str, Action]]:
        forget = ("Forget", partial(self._forget, each))
        if each.path in self._missing and (isinstance(each, KnownPack) or self._is_listed(each)):
            return [forget]
        if isinstance(each, KnownPack):
            return [("Play", self._reporting(partial(self._open_pack, each))), forget]
        choices: list[tuple[str, Action]] = [
            ("Play", partial(self.context.go, each)),
            ("Edit", partial(self.context.go, Edit(each.path))),
            ("Export", self._exporting([each])),
        ]
        return [*choices, forget] if self._is_listed(each) else choices

    def _is_listed(self, entry: Entry) -> bool:
        """Whether a map is here by being remembered, and not by being in the player's folder."""
        return self.context.library.is_remembered(entry.path)

    def _forget(self, each: Row) -> None:
        number = self._all_rows.index(each)
        if isinstance(each, Entry):
            self.context.library.forget_map(each.path)
        else:
            self.context.library.forget_pack(each)
        self._list()
        self._focus_on_row(number)

    def _open_pack(self, known: KnownPack) -> None:
        self.open(LevelSelect(self.context, self.context.visit(open_pack(known.path))))
        self._list()
        self._focus_on_row(0)

    def _exporting(self, entries: Sequence[Entry]) -> Action:
        def act() -> None:
            done = export([entry.path for entry in entries], self.context.library)
            self._exported = done.path
            self.context.toasts.add(Toast("Exported", done.message))

        return self._reporting(act, "That can't be exported")

    def _reporting(self, act: Action, heading: str = "That can't be opened") -> Action:
        """An action that shows its error in a toast."""

        def reporting() -> None:
            try:
                act()
            except SlopeGameError as error:
                self.context.toasts.warn(heading, str(error))

        return reporting

    def _put_map(self, canvas: Canvas, entry: Entry, y: float, room: float) -> None:
        self._thumbnails.put(canvas, entry, Box(148, y, 122, 74))
        is_bad = bool(entry.error or entry.replay_error)
        _put_words(canvas, entry.title, self.standing(entry), y, room, RED if is_bad else PALE)
        if entry.medals:
            put_medal(canvas, self._own.medal(entry), (_WORDS + room + 28, y), 40)

    def _put_pack(self, canvas: Canvas, pack: KnownPack, y: float, room: float) -> None:
        for n, colour in enumerate(((84, 98, 138, 255), (66, 80, 118, 255), NIGHT)):
            canvas.panel(Box(156 - 8 * n, y + 7 - 7 * n, 104, 58), colour, 8)
        canvas.text(str(len(pack.maps)), (140, y - 7), 26, GOLD)
        if pack.path in self._missing:
            _put_words(canvas, pack.title, f"Missing: {shown_path(pack.path, 70)}", y, room, RED)
            return
        finished = sum(map(self.context.library.progress(pack.key).__contains__, pack.maps))
        words = f"{finished} of {len(pack.maps)} finished      {shown_path(pack.path, 46)}"
        _put_words(canvas, pack.title, words, y, room, PALE)


def _y(row_number: int) -> float:
    return _TOP - _PITCH * row_number


def _put_words(
    canvas: Canvas, title: str, line: str, y: float, room: float, colour: RGBA255
) -> None:
    canvas.text(shortened(title, int(room / 12)), (_WORDS, y + 17), 23, centred=False, within=room)
    line = shortened(line, int(room / 7.6))
    canvas.text(line, (_WORDS, y - 17), 16, colour, centred=False, within=1.15 * room)
