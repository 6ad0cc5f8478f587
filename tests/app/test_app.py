"""The game round the levels, off screen, by keyboard, mouse and gamepad."""

from types import SimpleNamespace

import pytest
from arcade import key
from PIL import Image
from pyglet.event import EventDispatcher
from pyglet.math import Vec2

from slopegame import Tuning, World, load_map
from slopegame.app.app import App, Launch
from slopegame.app.audio.mixer import RATE, Mixer
from slopegame.app.input.bindings import label_of, name_of, symbol_of
from slopegame.app.input.gamepads import Gamepads
from slopegame.app.ui.screens.credits import CREDITS
from slopegame.app.ui.thumbnails import thumbnail, thumbnail_path
from slopegame.bundled import MAPS
from slopegame.campaign.progress import progress_path
from slopegame.campaign.settings import settings_path
from tests.campaigns import REDRAWN, make_campaign


class Hardware(EventDispatcher):
    """Stands for pyglet's gamepad and for its list of them, and sends the same events."""

    event_types = (
        *("on_connect", "on_disconnect", "on_button_press", "on_button_release"),
        *("on_stick_motion", "on_dpad_motion", "on_trigger_motion"),
    )

    device = SimpleNamespace(name="Pad")

    def get_controllers(self):
        return []

    def open(self):
        pass

    close = open

    def send(self, event, *values):
        self.dispatch_event(event, self, *values)


class Player:
    def __init__(self, window, looks=True):
        """A player who `looks` draws each menu before a click, which takes most of the time."""
        self.window, self.looks = window, looks
        self.restart()

    def restart(self):
        self.game = App(self.window, Launch())
        self.context, self.pad = self.game.context, Hardware()
        self.context.gamepads = Gamepads(lambda: self.pad)
        self.game.go("title")
        self.wait()

    @property
    def view(self):
        return self.window.current_view

    @property
    def world(self):
        return self.view.session.world

    @property
    def at(self):
        return type(self.view.screen or self.view).__name__

    def wait(self, frames=1):
        for _ in range(frames):
            self.view.on_update(1 / 60)

    def tap(self, *symbols, frames=0):
        for symbol in symbols:
            self.view.on_key_press(symbol, 0)
            self.wait(frames)
            self.view.on_key_release(symbol, 0)

    def push(self, *buttons):
        for button in buttons:
            if isinstance(button, Vec2):
                self.pad.send("on_dpad_motion", button)
                self.pad.send("on_dpad_motion", Vec2(0, 0))
            else:
                self.pad.send("on_button_press", button)
                self.pad.send("on_button_release", button)
            self.wait()

    def click(self, *labels, at=None):
        for label in labels:
            if self.looks:
                self.view.on_draw()
            box = next(i.box for i in self.view.screen.items() if i.label.startswith(label))
            place = box.x if at is None else box.right + at, box.y
            self.view.on_mouse_press(*place, 1, 0)
            self.view.on_mouse_release(*place, 1, 0)
            self.wait()

    def win(self, dawdle=0):
        if dawdle:
            self.tap(key.UP, frames=dawdle)
        self.view.on_key_press(key.RIGHT, 0)
        for _ in range(600):
            if self.at == "Results":
                break
            self.wait()
        self.view.on_key_release(key.RIGHT, 0)
        if self.looks:
            self.view.on_draw()
        return self.view.screen.result


@pytest.fixture
def player(window, tmp_path, monkeypatch):
    monkeypatch.setattr("slopegame.loaders.load.MAPS", make_campaign(tmp_path / "maps"))
    return Player(window)


def test_the_campaign_leads_to_the_ending_the_credits_and_the_title(player):
    titles = []
    for _ in range(4):
        player.tap(key.ENTER)
        titles.append(player.win().title)
    assert titles == ["One", "Two", "Three", "Four"]
    player.tap(key.ENTER)
    assert (player.at, player.view.screen.medals["gold"]) == ("Ending", 4)
    player.click("Credits")
    assert player.at == "Credits"
    player.click("The end")
    assert player.at == "Title"


def test_a_best_time_and_the_gem_are_kept_and_only_a_faster_run_is_a_record(player):
    player.tap(key.ENTER)
    slow = player.win(dawdle=200)
    player.tap(key.R)
    fast = player.win()
    player.tap(key.R)
    middling = player.win(dawdle=30)
    results = [(each.is_record, each.medal) for each in (slow, fast, middling)]
    assert results == [(True, None), (True, "gold"), (False, "silver")]
    player.restart()
    assert player.context.progress.best("one").ticks == fast.ticks
    assert player.context.progress.has_gem("one")
    assert player.view.screen.focused.label == "Continue  1-2"


def test_the_ghost_runs_the_best_run_and_can_be_turned_off(player):
    player.tap(key.ENTER)
    best = player.win(dawdle=20)
    player.restart()
    player.click("Levels", "one")
    ghost = player.view.frame.renderer.ghost.world
    player.tap(key.UP, frames=1)
    while ghost.tick < best.ticks:
        assert not ghost.won and ghost.tick == player.world.tick
        player.wait()
    assert ghost.won and not player.world.won
    player.tap(key.ESCAPE)
    player.click("Options", "Ghost", "Screen shake", "Back", "Resume")
    assert (player.view.frame.renderer.ghost.world, player.view.frame.renderer.shakes) == (
        None,
        False,
    )


@pytest.mark.parametrize(
    ("change", "stays"),
    [(("One", "New"), True), (("G..", "..G"), False), (("..G", "G.."), False)],
    ids=["same time", "no win", "sooner"],
)
def test_a_changed_level_keeps_its_time_and_the_ghost_if_it_still_wins_in_that_time(
    player, tmp_path, change, stays
):
    player.tap(key.ENTER)
    best = player.win()
    file = tmp_path / "maps" / "one.txt"
    file.write_text(file.read_text().replace(*change))
    player.restart()
    player.click("Levels", "one")
    assert (player.view.frame.renderer.ghost.world is not None) == stays
    assert player.context.progress.best("one").ticks == best.ticks


def test_a_finish_opens_the_next_two_levels(player):
    player.click("Levels", "two")
    assert player.at == "LevelSelect"
    player.click("one")
    player.win()
    player.click("Levels", "High", "four")
    assert player.at == "LevelSelect"
    player.tap(key.LEFT, key.ENTER)
    assert player.world.level.title == "Three"


def test_the_last_gem_of_a_world_opens_its_bonus_level(window, tmp_path, monkeypatch):
    monkeypatch.setattr("slopegame.loaders.load.MAPS", make_campaign(tmp_path / "maps", REDRAWN))
    player = Player(window)
    player.click("Levels", "secret")
    assert "1 more to find" in player.view.screen.standing(player.view.screen.entry)
    player.click("one")
    player.win()
    player.click("Bonus level")
    result = player.win()
    assert (result.title, result.medal, result.opened) == ("Secret", "gold", None)
    player.click("Levels")
    assert player.view.screen.entry.name == "secret"


def test_a_replaced_level_is_played_by_name_and_its_ghost_stays_there(
    window, tmp_path, monkeypatch
):
    monkeypatch.setattr("slopegame.loaders.load.MAPS", make_campaign(tmp_path / "maps", REDRAWN))
    player = Player(window)
    player.game.play(World(load_map("old")))
    assert player.win().is_record
    player.click("Retry")
    assert player.view.trial.ghost
    player.tap(key.ESCAPE)
    player.click("Levels")
    assert "old" not in [item.label for item in player.view.screen.items()]
    player.tap(key.ENTER)
    assert (player.world.level.title, player.view.trial.ghost) == ("One", None)


def test_an_extra_has_a_best_time_and_no_medal(player):
    player.click("Levels", "Extras", "extra")
    result = player.win()
    assert (result.is_record, result.medal) == (True, None)
    assert [item.label for item in player.view.screen.items()] == [
        "Retry",
        "Levels",
        "Watch my run",
    ]


def test_assists_work_and_their_times_are_kept_apart(player):
    player.click("Play")
    player.tap(key.ESCAPE)
    player.click("Options", "Assist: no damage")
    player.click(*["Assist: game speed"] * 7, at=-217)
    player.click("Back", "Resume")
    player.tap(key.UP, frames=60)
    assert (player.world.tuning.damage, player.world.tick) == (0, pytest.approx(30, abs=1))
    result, progress = player.win(), player.context.progress
    assert (progress.best("one"), progress.best("one", True).ticks) == (None, result.ticks)
    assert result.medal is None and "one" in progress


def test_an_assist_for_part_of_a_run_makes_it_assisted(player):
    player.click("Play")
    for speed in (90, 100):
        player.context.change(speed=speed)
        player.tap(key.UP, frames=5)
    assert player.win().assisted


@pytest.mark.parametrize(
    "options",
    [
        {"tuning": Tuning(run_speed=9)},
        {"controller": "classic"},
        {"start": (200, 32)},
        {"velocity": (9, 0)},
    ],
)
def test_a_changed_game_sets_no_record(player, options):
    player.game.play(World(load_map("two"), **options))
    assert "changed" in player.win().invalid_reason
    assert not progress_path().exists()


@pytest.mark.parametrize("debug_keys", [(key.COMMA,), (key.N,), (key.T,), (key.C,) * 6])
def test_the_overlays_tools_set_no_record_until_a_retry(player, debug_keys):
    player.click("Play")
    player.tap(key.F3, *debug_keys, key.F3)
    assert "overlay" in player.win().invalid_reason
    assert not progress_path().exists()
    player.tap(key.R, key.F3, key.F3)
    assert player.win().is_record


def test_losing_the_focus_pauses_and_lets_go_of_the_keys(player):
    player.click("Play")
    player.view.on_key_press(key.RIGHT, 0)
    player.view.on_deactivate()
    tick = player.world.tick
    player.wait(10)
    assert (player.at, player.world.tick) == ("Pause", tick)
    player.tap(key.SPACE)
    player.tap(key.UP, frames=10)
    assert player.world.tick > tick and player.world.state[1:3] == player.world.start


def test_a_key_is_rebound_for_good_and_signs_name_it(player):
    player.click("Options", "Controls", "Space")
    player.tap(key.Z)
    player.restart()
    player.click("Play")
    player.tap(key.SPACE, frames=3)
    assert player.world.hero.grounded
    player.tap(key.Z, frames=3)
    assert not player.world.hero.grounded
    assert player.view.frame.signs.key_names["jump"] == "Z"
    assert ("Z", "jump") in player.view.frame.intro.hints


def test_rebinding_trades_keys_and_never_leaves_an_action_without_one(player):
    player.click("Options", "Controls", "Space")
    player.tap(key.R)
    keys = player.context.bindings.keys
    assert (keys["jump"], keys["retry"]) == (("R",), ("SPACE",))
    for refused in (key.SPACE, key.F3, key.ESCAPE):
        player.click("none")
        player.tap(refused)
        assert (player.at, player.context.bindings.keys) == ("Controls", keys)
    player.click("Reset all")
    assert player.context.bindings.keys["jump"] == ("SPACE",)


@pytest.mark.parametrize("symbol", [key.KEY_1, key.ENTER, key.LSHIFT, 0xE9, 47 << 32])
def test_any_key_has_a_name_to_be_saved_by(symbol):
    assert symbol_of(name_of(symbol)) == symbol
    assert 0 < len(label_of(name_of(symbol))) < 12


def test_a_key_name_that_is_no_key_is_reported_and_the_default_stands(player):
    settings_path().parent.mkdir(parents=True)
    settings_path().write_text('{"version": 1, "keys": {"jump": ["Spase"], "bomb": ["z"]}}')
    player.restart()
    assert "'Spase'" in player.context.toasts.toast.detail
    assert [player.context.bindings.actions[each] for each in (key.SPACE, key.Z)] == [
        "jump",
        "bomb",
    ]


@pytest.mark.parametrize(
    ("table", "name"),
    [
        ('"keys": {"jump": ["X"]}', "'X'"),
        ('"buttons": {"jump": ["A"]}', "'A'"),
        ('"buttons": {"jump": ["x"]}', "'x'"),
    ],
)
def test_a_binding_that_would_leave_an_action_dead_is_reported(player, table, name):
    assert player.context.toasts.toast is None
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_text(f'{{"version": 1, {table}}}')
    player.restart()
    assert name in player.context.toasts.toast.detail


def test_the_clock_starts_at_the_first_key_and_the_hints_then_go_for_good(player):
    player.click("Play")
    intro = player.view.frame.intro
    for is_first in (True, False):
        player.wait(300)
        assert (player.world.tick, intro.is_shown(0)) == (0, is_first)
        player.tap(key.UP, frames=1)
        player.wait(199)
        assert (player.world.tick, intro.is_shown(200)) == (200, False)
        player.tap(key.R)


def test_a_click_on_a_settings_name_changes_no_number(player):
    player.click("Options")
    player.click("Volume", at=-550)
    assert player.context.preferences.volume == 80
    player.click("Volume", at=-33)
    assert player.context.preferences.volume == 90


def test_the_music_and_the_zoom_are_set_apart_from_the_volume_and_are_saved(player):
    player.click("Options", "Zoom")
    player.click("Music", at=-217)
    player.restart()
    now = player.context.preferences
    assert (now.zoom, now.music, now.volume) == (False, 60, 80)


def test_the_volume_scales_sounds_and_m_mutes(player, monkeypatch):
    heard, mixer = [], Mixer()

    def listen(voice):
        Mixer.add(mixer, voice)
        heard.append(max(mixer.take(RATE)))

    monkeypatch.setattr(mixer, "add", listen)
    player.context.sounds.mixer = mixer
    player.click("Options")
    player.tap(*[key.LEFT] * 4)
    assert heard[-1] == pytest.approx(heard[-3] * 40 / 60)
    heard.clear()
    player.tap(key.M, key.DOWN)
    assert heard == []


def test_a_gamepad_that_is_plugged_in_late_works_the_menus_and_the_hero(player):
    player.pad.send("on_connect")
    player.push(Vec2(0, -1), "a")
    assert player.at == "LevelSelect"
    player.push("rightshoulder", "leftshoulder", "a", "a")
    player.wait(2)
    assert not player.world.hero.grounded
    assert ("A", "jump") in player.view.frame.intro.hints
    player.push("back")
    for travel, runs in ((0.2, False), (0.9, True)):
        player.pad.send("on_stick_motion", "leftstick", Vec2(travel, 0))
        player.wait(5)
        assert (player.world.state.vx > 0) is runs
    player.pad.send("on_disconnect")
    player.wait()
    assert player.at == "Pause"
    player.pad.send("on_connect")
    player.push("start")
    player.wait(30)
    assert (player.at, player.world.state.vx) == ("PlayView", 0)


def test_a_trigger_can_be_bound(player):
    player.pad.send("on_connect")
    player.click("Options", "Controls", "Select")
    player.pad.send("on_trigger_motion", "righttrigger", 1.0)
    player.wait()
    assert player.context.bindings.actions["righttrigger"] == "retry"


def test_gamepads_are_looked_for_again_where_the_system_had_none():
    pad = Hardware()
    pad.get_controllers = lambda: [pad]
    gamepads = Gamepads(iter([None, pad]).__next__)
    assert [gamepads.take(3), gamepads.take(3)] == [[], [("plugged", True)]]


@pytest.mark.parametrize(
    "way", [(), ("Levels",), ("Timed runs",), ("Wardrobe",), ("Options",), ("Options", "Controls")]
)
def test_every_item_can_be_reached_by_the_arrows(player, way, monkeypatch):
    monkeypatch.setattr(player.window, "set_fullscreen", lambda on: None)  # other tests share it
    player.click(*way)
    screen, reached = player.view.screen, set()
    ways = (key.RIGHT, key.UP), (key.DOWN,), (key.LEFT,), (key.UP, key.RIGHT, key.RIGHT)
    for arrows in (*ways, (key.DOWN, *[key.LEFT] * 4)):
        for _ in range(30):
            for arrow in arrows:
                player.tap(arrow)
                reached.add(screen.focused.box)
    assert reached >= {item.box for item in screen.items()}


def test_the_lab_is_worked_by_the_mouse_alone_and_leads_back(player):
    player.click("The lab")
    lab = player.view
    start = lab.race.worlds["modern"].state.x
    lab.on_mouse_press(100, 100, 1, 0)
    player.click("Follow", "Run", at=-33)
    player.wait(10)
    assert (lab.field.followed, lab.race.worlds["modern"].state.x > start) == ("classic", True)
    player.click("Leave")
    assert player.at == "Title"


def test_a_damaged_save_is_told_of_on_the_title_and_the_game_is_played(player):
    progress_path().parent.mkdir(parents=True)
    progress_path().write_text("{")
    player.restart()
    assert "progress.damaged-1.json" in player.context.toasts.toast.detail
    player.click("Play")
    assert player.win().is_record


def test_a_thumbnail_is_the_one_that_ships_or_else_is_drawn(player, monkeypatch, tmp_path):
    monkeypatch.setattr("slopegame.app.ui.thumbnails.RESOURCES", tmp_path)
    meadow, snow = player.context.campaign.levels[::3]
    assert thumbnail(meadow).image != thumbnail(snow).image
    thumbnail_path(meadow).parent.mkdir()
    Image.new("RGB", (8, 8), "white").save(thumbnail_path(meadow))
    assert thumbnail(meadow).image.getcolors() == [(64, (255, 255, 255, 255))]


def test_the_credits_name_those_whom_the_docs_do():
    page = (MAPS.parent / "docs" / "credits.md").read_text(encoding="utf-8")
    names = [who for lines in list(CREDITS.values())[:2] for who, _ in lines]
    assert [name for name in names if name not in page] == []


def test_miniaudio_is_credited_for_the_sound():
    page = (MAPS.parent / "docs" / "credits.md").read_text(encoding="utf-8")
    assert [who for who, what in CREDITS["With thanks to"] if "sound" in what] == ["miniaudio"]
    assert any("miniaudio" in line and "sound" in line for line in page.splitlines())
