"""What play asks of the mixer: the music, the wind and the hiss, the coins and the chime."""

import numpy as np
import pytest
from arcade import key

from slopegame import Keys
from slopegame.app.audio.ambience import ambience_of
from slopegame.app.audio.cues import SoundCues
from slopegame.app.audio.mixer import RATE
from slopegame.app.audio.sounds import Sounds
from slopegame.app.views.play import PlayView
from tests.app.audio.test_mixer import hear
from tests.scenes import world_of

SLIDE = Keys(down=True)


def flat(ground="#", above=""):
    return f"{'P' + above:.<150}\n{ground * 150}"


def hill(landing):
    """Air, over a long slope that falls to the right or over level ground."""
    rows = ["." * 40] * 29 + ["#" * 40]
    return "\n".join(["P" + rows[0][1:], *rows[1:], landing])


DOWNHILL, LEVEL = hill("@ground 0,26 25,1 0,1"), hill("")


def throw(world, vx):
    world.place(world.hero.x, world.hero.y, vx, 0)


def gains_of(world):
    return {path.stem: gain for path, gain in ambience_of(world).items() if gain}


def sliding(drawing, speed):
    world = world_of(drawing)
    throw(world, speed)
    for _ in range(3):
        world.step(SLIDE)
    return world


@pytest.mark.parametrize(
    ("symbol", "surface"), [("#", "ground"), ("~", "ice"), ("%", "soft"), ("-", "wood")]
)
def test_a_slide_hisses_by_its_surface_and_grows_louder_and_brighter(symbol, surface):
    slow, fast = (gains_of(sliding(flat(symbol), speed)) for speed in (7, 14))
    for name in (surface, "wind"):
        dull, bright = f"{name}-slow", f"{name}-fast"
        assert slow[dull] > slow[bright] and fast[dull] < fast[bright]
        assert np.hypot(slow[dull], slow[bright]) < np.hypot(fast[dull], fast[bright])
    assert len(fast) == 4
    assert all(path.exists() for path in ambience_of(sliding(flat(symbol), 7)))


def test_a_run_and_a_crouch_are_quiet_and_a_flight_is_only_wind():
    world = world_of(flat())
    for keys in [SLIDE] * 5 + [Keys(right=True)] * 30:
        world.step(keys)
        assert gains_of(world) == {}
    assert set(gains_of(sliding(LEVEL, 12))) == {"wind-slow", "wind-fast"}


def play_frames(view, frames):
    """What is heard in the last three of so many frames."""
    for _ in range(frames // 3):
        for _ in range(3):
            view.on_update(1 / 60)
        heard = hear(view.context.sounds.mixer, 0.05)
    return heard


@pytest.mark.parametrize("stop", ["pause", "death", "results"])
def test_the_wind_and_the_hiss_stop_with_the_play(window, monkeypatch, stop):
    monkeypatch.setattr(Sounds, "play", lambda sounds, events: None)
    ahead = "." * 10 + {"pause": "", "death": "^", "results": "G"}[stop]
    view = PlayView([world_of(flat("~", ahead))], False, lambda state: None)
    window.show_view(view)
    view.context.change(music=0)
    throw(view.session.world, 14)
    view.on_key_press(key.DOWN, 0)
    assert play_frames(view, 15).std() > 0.01
    if stop == "pause":
        view.on_key_press(key.ESCAPE, 0)
    assert not play_frames(view, {"pause": 21, "death": 30, "results": 75}[stop]).any()


def test_a_level_plays_its_themes_piece_and_a_retry_does_not_restart_it(window):
    def heard(theme, retry=False, music=70):
        view = PlayView([world_of(f"@theme {theme}\n{flat()}")], False, lambda state: None)
        window.show_view(view)
        view.context.change(music=music)
        play_frames(view, 45)
        if retry:
            view.on_key_press(key.R, 0)
        return play_frames(view, 6)

    snow = heard("snow")
    assert snow.std() > 0.01
    assert np.array_equal(heard("snow", retry=True), snow)
    assert heard("snow", music=35) == pytest.approx(snow / 2, abs=1e-6)
    assert not np.allclose(heard("desert"), snow, atol=0.01)


def test_coins_rise_along_a_run_and_start_again_after_a_gap():
    world, sounds = world_of(flat(above=".o" * 11 + "." * 10 + "o")), Sounds()
    hertz = []
    for _ in range(270):
        state = world.step(Keys(right=True))
        sounds.follow(world)
        if "coin" in state.events:
            hertz.append(abs(np.fft.rfft(hear(sounds.mixer, 0.35)[:2205], RATE)).argmax())
    pitches = [round(69 + 12 * np.log2(each / 440)) for each in hertz]
    assert pitches == [79, 81, 83, 86, 88, 91, 93, 95, 98, 86, 88, 79]


@pytest.mark.parametrize(
    ("drawing", "keys", "chimes"), [(DOWNHILL, SLIDE, 1), (DOWNHILL, Keys(), 0), (LEVEL, SLIDE, 0)]
)
def test_only_a_landing_that_keeps_its_speed_chimes(drawing, keys, chimes):
    world, cues, heard = world_of(drawing), SoundCues(), []
    throw(world, 7)
    for _ in range(80):
        heard += [*world.step(keys).events, *cues.after(world)]
    assert "land" in heard and heard.count("chime") == chimes
