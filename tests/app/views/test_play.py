"""The window's rules, off screen, a frame at a time."""

from pathlib import Path

import pytest
from arcade import key

from slopegame import Keys, World, load_map
from slopegame.app.audio.cues import SoundCues
from slopegame.app.audio.sounds import SOUNDS, Sounds
from slopegame.app.debug.pen import Panel
from slopegame.app.input.bindings import Bindings
from slopegame.app.render.hero import pose_of
from slopegame.app.ui.signs import Signs
from slopegame.app.views.play import PlayView
from slopegame.app.views.replay import ReplayView
from slopegame.campaign.settings import Preferences
from slopegame.loaders.load import bundled_levels
from slopegame.movement.body import Body
from slopegame.replay.playback import Playback
from tests.scenes import world_of

FIRST = "@title First\n......#...\n.P.../#...\n##########"
SHORT = "@title Short\nP.G.\n####"


class Player:
    def __init__(self, window, *drawings, debug=False):
        self.states = []
        levels = [world_of(drawing) for drawing in drawings]
        self.view = PlayView(levels, debug, self.states.append)
        window.show_view(self.view)

    @property
    def world(self):
        return self.view.session.world

    def wait(self, frames, rate=60):
        for _ in range(frames):
            self.view.on_update(1 / rate)
        self.view.on_draw()

    def hold(self, symbol, frames=0):
        self.view.on_key_press(symbol, 0)
        self.wait(frames)
        self.view.on_key_release(symbol, 0)


@pytest.mark.parametrize("rate", [20, 60, 144])
def test_a_second_is_sixty_ticks_at_any_frame_rate(window, rate):
    player = Player(window, FIRST)
    player.wait(rate, rate)
    assert player.world.tick in (60, 61)


def test_a_stall_is_not_caught_up_with(window):
    player = Player(window, FIRST)
    player.wait(1, rate=0.2)
    assert player.world.tick <= 7


@pytest.mark.parametrize(
    ("symbol", "side"), [(key.D, 1), (key.RIGHT, 1), (key.A, -1), (key.LEFT, -1)]
)
def test_arrows_and_wasd_run(window, symbol, side):
    player = Player(window, FIRST)
    player.hold(symbol, 5)
    assert player.world.state.vx * side > 0


def test_a_tap_shorter_than_a_tick_jumps_and_is_heard(window, monkeypatch):
    heard = []
    monkeypatch.setattr(Sounds, "play", lambda sounds, events: heard.extend(events))
    player = Player(window, FIRST)
    player.hold(key.SPACE)
    player.wait(2)
    assert player.states[0].events == ("jump",)
    assert heard[0] == "jump"


def test_a_death_is_shown_where_it_happened_while_the_clock_waits(window):
    player = Player(window, "P" + "." * 30 + "^" + "." * 20 + "\n" + "#" * 52)
    renderer = player.view.frame.renderer
    player.view.on_key_press(key.RIGHT, 0)
    for _ in range(300):
        if not renderer.death:
            player.view.on_update(1 / 60)
    assert "die" in player.states[-1].events
    tick, left = player.world.tick, renderer.camera.left
    player.wait(20)
    assert player.world.tick == tick and abs(renderer.camera.left - left) < 10 < left
    assert renderer.death.hero.x == pytest.approx(31 * 32, abs=16)
    player.wait(20)
    assert player.world.tick > tick and renderer.death is None and renderer.camera.left < 10


@pytest.mark.parametrize(
    ("drawing", "keys", "cue", "times"),
    [
        (
            "P" + "." * 29 + "\n" + ("." * 30 + "\n") * 6 + "#" * 30 + "\n@ground 0,7 6,1 0,1",
            Keys(down=True),
            "slide",
            1,
        ),
        ("H.\n" * 4 + "H.\n##", Keys(up=True), "climb", 3),
        (
            "O" + "." * 12 + "P\n" + ("." * 14 + "\n") * 6 + "#" * 14 + "\n@ground 0,7 6,1 0,1",
            Keys(),
            "rumble",
            1,
        ),
    ],
    ids=["slide", "climb", "rumble"],
)
def test_what_has_no_event_has_a_sound_too(drawing, keys, cue, times):
    world, cues, heard = world_of(drawing), SoundCues(), []
    for _ in range(55):
        world.step(keys)
        heard += cues.after(world)
    assert heard == [cue] * times
    assert cue in SOUNDS


def test_a_sign_is_shown_near_it_and_a_while_after(window):
    world = world_of("P" + "." * 59 + "\n" + "#" * 60 + "\n@sign 10,1 Press {jump}")
    signs, shown = Signs(Bindings(Preferences()).labels(on_pad=False)), []
    for _ in range(400):
        state = world.step(Keys(right=True))
        if text := signs.text(world):
            shown.append((state.x, text))
    assert {text for _, text in shown} == {"Press Space"}
    assert (shown[0][0], shown[-1][0]) == pytest.approx((5 * 32, 15 * 32 + 400), abs=8)


def test_escape_pauses_and_r_retries(window):
    player = Player(window, FIRST)
    player.hold(key.RIGHT, 20)
    player.hold(key.ESCAPE)
    paused = player.world.state
    player.wait(10)
    assert player.world.state == paused
    player.hold(key.R)
    assert (player.world.tick, player.world.state.x) == (0, 48)
    player.wait(3)
    assert player.world.tick >= 3


def test_after_the_goal_enter_opens_the_next_level(window):
    player = Player(window, SHORT, FIRST)
    player.hold(key.ENTER)
    assert player.world.level.title == "Short"
    player.hold(key.RIGHT, 90)
    player.hold(key.ENTER)
    assert player.world.level.title == "First"


def test_the_overlay_pauses_steps_and_slows(window):
    player = Player(window, FIRST, debug=True)
    player.hold(key.P, 10)
    player.hold(key.N, 10)
    player.hold(key.N, 10)
    assert player.world.tick == 2
    player.hold(key.P)
    player.hold(key.T, 40)
    assert player.world.tick in (12, 13)


def test_the_overlay_switches_to_classic_and_counts_its_disagreements(window):
    player = Player(window, FIRST, debug=True)
    player.hold(key.C)
    player.hold(key.RIGHT, 60)
    session = player.view.session
    assert player.world.controller.name == "classic"
    assert session.disagreements == len(session.marks) > 0
    assert session.marks[0].place[0] == pytest.approx(192)


def test_the_hero_has_poses_and_leans_with_the_ground(window):
    player = Player(window, FIRST)
    figure, poses = player.view.frame.renderer.hero_sprite, set()
    for symbol, frames in ((0, 1), (key.SPACE, 3), (0, 12), (0, 30), (key.RIGHT, 5)):
        player.hold(symbol, frames)
        poses.add(pose_of(player.world.hero, 3))
    assert poses == {"idle", "jump", "fall", "walk3"}
    player.hold(key.RIGHT, 80)
    assert 20 < figure.lean <= 45


def test_the_overlay_winds_back_plays_on_and_saves_a_replay(window, tmp_path, capsys):
    (tmp_path / "m.txt").write_text(FIRST)
    player = Player(window, FIRST, debug=True)
    player.view = PlayView([World(load_map(tmp_path / "m.txt"))], True, player.states.append)
    player.hold(key.RIGHT, 100)
    last = player.world.tick
    player.hold(key.COMMA)
    assert player.world.state == player.states[last - 2]
    player.hold(key.COMMA, 60)
    assert 0 < player.world.tick < last - 30
    assert player.world.state == player.states[player.world.tick - 1]
    player.hold(key.PERIOD, 200)
    assert player.world.tick == last

    player.hold(key.COMMA, 60)
    player.hold(key.P)
    player.hold(key.LEFT, 10)
    player.hold(key.F5)
    playback = Playback(Path(capsys.readouterr().err.partition("saved a replay: ")[2].strip()))
    while not playback.finished:
        state = playback.step()
    assert (playback.diverged_at, state) == (None, player.world.state)


def test_a_disagreement_in_the_window_saves_one_replay_and_says_where(window, tmp_path):
    player = Player(window, FIRST, debug=True)
    player.hold(key.C)
    player.hold(key.RIGHT, 60)
    (saved,) = tmp_path.rglob("*.replay")
    assert str(saved) in player.view.frame.toast.detail


def test_a_replay_is_watched_with_pause_speed_and_a_timeline(window):
    view = ReplayView(Playback(bundled_levels()["meadow"].with_suffix(".replay")).session)
    player = Player(window, FIRST)
    player.view, length = view, view.session.history.length
    player.hold(key.UP, 30)
    assert player.world.tick == pytest.approx(60, abs=1)
    player.hold(key.SPACE, 30)
    assert player.world.tick == pytest.approx(60, abs=1)
    view.on_mouse_press(110, 20, 1, 0)
    view.on_mouse_drag(110 + 970 // 2, 300, 0, 0, 1, 0)
    assert player.world.tick == pytest.approx(length / 2, abs=1)
    view.on_mouse_release(0, 0, 1, 0)
    player.hold(key.END)
    assert player.world.won


def test_over_a_replay_the_overlay_names_the_replays_keys(window, monkeypatch):
    rows = []
    monkeypatch.setattr(Panel, "draw", lambda _, drawn, *place: rows.extend(drawn))
    view = ReplayView(Playback(bundled_levels()["meadow"].with_suffix(".replay")).session)
    view.press(key.F3)
    view.on_draw()
    text = " ".join(line for _, line in rows)
    assert "Space pause" in text and "a second" in text
    assert "controller" not in text and "F5" not in text


@pytest.mark.parametrize(
    ("flags", "pose"),
    [({"sliding": True}, "slide"), ({"climbing": True, "grounded": True}, "climb0")],
)
def test_a_slide_keeps_its_pose_in_the_air_and_a_climb_at_the_ladders_foot(flags, pose):
    assert pose_of(Body(0, 0.0, **flags), 0) == pose
