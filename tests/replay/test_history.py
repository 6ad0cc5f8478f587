"""Winding a run back and forth."""

from random import Random

from slopegame import Keys
from slopegame.game.world import World
from slopegame.loaders.load import load_map
from slopegame.replay.file import Recorder
from slopegame.replay.history import History
from slopegame.replay.playback import Playback
from slopegame.replay.session import Session
from tests.scenes import world_of

SCENE = """
    ............
    P......#..e#
    %%%%%%%#####
    %%%%%%%#####
    ############
    @platform 8,4.5 10,4.5 by=-3,0
"""


def everything(world):
    craters = {cell: tile.shape.columns for cell, tile in world.terrain.edits.items()}
    return (
        world.state,
        craters,
        world.terrain.kinematics,
        [(c.x, c.y) for c in world.current.actors],
    )


def test_any_tick_of_a_long_run_comes_back_whole():
    history, dice = History(world_of(SCENE)), Random(1)
    seen = [everything(history.world)]
    for _ in range(130):
        keys = Keys(right=dice.random() < 0.4, left=dice.random() < 0.5, bomb=dice.random() < 0.1)
        for _ in range(30):
            history.step(keys)
            seen.append(everything(history.world))
    assert seen[-1][1]
    for tick in (3899, 3898, 0, 1, 3900, *(dice.randrange(3900) for _ in range(40))):
        history.seek(tick)
        assert everything(history.world) == seen[tick]


def test_the_trail_leads_up_to_the_hero_after_a_seek_forwards():
    session = Session(world_of(SCENE))
    states = [session.step(Keys(right=True)) for _ in range(400)]
    session.seek(10)
    for tick in (11, 300, 999):
        session.seek(tick)
        assert session.trail[-1] == states[:tick][-1]
    assert list(session.trail) == states[-session.trail.maxlen :]


def test_a_run_that_was_wound_back_and_handed_over_is_recorded_as_it_ended_up(tmp_path):
    history = History(World(load_map("meadow")))

    def play(ticks, **keys):
        for _ in range(ticks):
            history.step(Keys(**keys))

    play(60, right=True)
    history.switch_controller("classic")
    play(40, right=True)
    history.switch_controller("modern")
    play(40, jump=True)
    history.seek(90)
    play(15, left=True)
    assert (history.length, history.world.controller.name) == (105, "classic")

    Recorder(history.world.level).save(history.recording, tmp_path / "a.replay")
    playback = Playback(tmp_path / "a.replay")
    while not playback.finished:
        state = playback.step()
    assert (playback.diverged_at, state) == (None, history.world.state)
