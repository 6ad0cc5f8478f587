"""What all the views share: the player's files, the sound, the input devices and the toasts."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

import arcade

from slopegame.app.audio.sounds import Sounds
from slopegame.app.input.bindings import Bindings
from slopegame.app.input.gamepads import Gamepads
from slopegame.app.input.keyboard import Keyboard
from slopegame.app.input.layout import layout_of
from slopegame.app.inspector import Inspector
from slopegame.app.ui.toasts import Toasts
from slopegame.campaign.career import Career
from slopegame.campaign.levels import Campaign, Entry, Pack
from slopegame.campaign.library import Library
from slopegame.campaign.packs import SharedPack
from slopegame.campaign.progress import Progress
from slopegame.campaign.settings import Preferences, PreferencesFile, Table, settings_path
from slopegame.campaign.timed_run import TimedRun
from slopegame.campaign.wardrobe import Wardrobe
from slopegame.editor.clipboard import Clipboard
from slopegame.errors import quoted
from slopegame.game.level import Level


class Edit(NamedTuple):
    """The editor: on a map's file, on a level that is being played, or with None on a new map."""

    source: Path | Level | None = None


# A path is a pack or a map. "levels" is the level select of the pack that was last played.
Destination = Entry | TimedRun | Path | Edit | Literal["title", "levels", "runs", "lab", "ending"]

_SWITCH_SECONDS = 1.0


class AppContext:
    """The state that lasts from one view to the next."""

    def __init__(self, go: Callable[[Destination], object] = lambda destination: None):
        """`go` opens another view. A view that is shown on its own has nowhere to go."""
        self.go = go
        self.toasts, self.sounds = Toasts(), Sounds()
        self.gamepads = Gamepads(tell=self.toasts.warn)
        self.keyboard = Keyboard()  # one for all views, so that a held key outlasts a change
        self.campaign, self.progress = Campaign(), Progress(self.toasts.warn)
        self.career = Career(self.campaign, self.progress)
        self.wardrobe = Wardrobe(self.career, self.progress)
        self.library = Library(self.toasts.warn)
        self.inspector = Inspector(off_screen=arcade.get_window().headless)
        self.clipboard = Clipboard()  # the editor's
        self.last_career = self.career  # in the pack that was last played
        self._own: Career | None = None
        self._visited: Career | None = None
        self._file = PreferencesFile(self.toasts.warn)
        self.last_played: Entry | None = None
        self.on_pad = False  # the last press was a gamepad's, so hints name its buttons
        self.switching = 0.0  # seconds for which going full screen may still move the focus
        self._pointer = True
        self._layout = layout_of(arcade.get_window())
        self._apply()
        if names := ", ".join(map(quoted, self.bindings.unusable)):
            self.toasts.warn("Some keys are ignored", f"{settings_path()}: can't bind {names}.")
        if names := ", ".join(map(quoted, self.bindings.shared)):
            detail = (
                f"{settings_path()} gives {names} to two actions. Mend it in Options, Controls."
            )
            self.toasts.warn("One key can't do two things", detail)

    @property
    def preferences(self) -> Preferences:
        return self._file.current

    def list_own_maps(self) -> Career:
        """The player's career in their own maps, as those now are."""
        self._own = self.library.own_career()
        return self._own

    def visit(self, pack: Pack) -> Career:
        """The player's career in a pack that they have just opened."""
        if not isinstance(pack, SharedPack):
            return self.career
        self._visited = self.library.visit(pack)
        return self._visited

    def career_in(self, level: Level) -> Career:
        """The career that a level counts towards. It is the campaign's if there is no other."""
        if self.campaign.entry_of(level):
            return self.career
        other = self._visited if level.storage.is_confined else self._own or self.list_own_maps()
        return other if other and other.pack.entry_of(level) else self.career

    def change(self, **values: int | Table) -> None:
        """Change some preferences, save them, and put them into effect."""
        self._file.change(**values)
        self._apply()

    def reset_controls(self) -> None:
        self._file.reset_controls()
        self._apply()

    def key_meant(self, symbol: int) -> int:
        """The key that a symbol from the window stands for. The layout may change at any time."""
        if (layout := layout_of(arcade.get_window())) != self._layout:
            self._layout = layout
            self.keyboard.release_all()  # what is held would come up under another name
            self._apply()
        return self.bindings.meant_by(symbol)

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.switching = _SWITCH_SECONDS
        window = arcade.get_window()
        window.set_fullscreen(fullscreen)
        window.dispatch_event("on_deactivate")  # the old window would have got the releases
        window.dispatch_event("on_activate")

    def show_pointer(self, shown: bool) -> None:
        if shown != self._pointer:
            self._pointer = shown
            arcade.get_window().set_mouse_visible(shown)

    def toggle_fullscreen(self) -> None:
        self.change(fullscreen=not arcade.get_window().fullscreen)
        self.set_fullscreen(self.preferences.fullscreen)

    def _apply(self) -> None:
        self.bindings = Bindings(self.preferences, self._layout, self._file.rebound)
        self.sounds.mixer.volume = 0 if self.preferences.muted else self.preferences.volume / 100
        self.sounds.mixer.music.volume = self.preferences.music / 100
