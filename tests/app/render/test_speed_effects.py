"""The trail and the flash."""

import numpy as np
import pytest

from slopegame import Keys
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.camera import Camera
from slopegame.app.render.speed_effects import SpeedEffects
from slopegame.app.window import read_back
from tests.app.audio.test_play_sounds import DOWNHILL, LEVEL, SLIDE, flat, throw
from tests.scenes import world_of


def drawn(window, drawing, speed, keys, until):
    """How far each lit pixel is to the right of the hero, in the map's px."""
    world, sprites = world_of(drawing), SpriteBatch()
    effects, camera = SpeedEffects(world), Camera(world.level.grid, window.size)
    in_atlas = set(window.ctx.default_atlas.textures)
    throw(world, speed)
    while not until(world.step(keys)):
        effects.react()
    effects.react()
    foot = world.hero.x, world.hero.y
    camera.look_at(foot)
    effects.put(sprites, camera, foot)
    pixels = np.asarray(read_back(window, sprites.draw))[::-1]
    assert set(window.ctx.default_atlas.textures) <= in_atlas
    _, columns = np.nonzero(pixels[..., 0])
    return (columns - camera.to_screen(*foot)[0]) / camera.zoom


@pytest.mark.parametrize(("speed", "keys"), [(4, Keys(right=True)), (15, SLIDE)])
def test_a_trail_lies_behind_a_fast_hero_only(window, speed, keys):
    across = drawn(window, flat(), speed, keys, lambda state: state.tick == 20)
    if speed == 4:
        assert len(across) == 0
    else:
        assert across.min() < -120 and across.max() < 2


@pytest.mark.parametrize(("drawing", "flashes"), [(DOWNHILL, True), (LEVEL, False)])
def test_a_landing_that_keeps_its_speed_flashes(window, drawing, flashes):
    across = drawn(window, drawing, 7, SLIDE, lambda state: "land" in state.events)
    assert (across.max() > 14) == flashes
