"""The picture of each landmark: a sketch about 100 high, drawn from the middle of its foot."""

from collections.abc import Callable
from typing import NamedTuple

from slopegame.app.render.art.landmarks import desert, glacier, meadow, treetops, works
from slopegame.app.render.art.sketch import Sketch


class LandmarkLook(NamedTuple):
    """How one landmark is drawn."""

    draw: Callable[[Sketch], None]
    flies: bool = False  # it stands on no hill, and bobs


_STANDING = (
    *(meadow.windmill, meadow.oak, meadow.castle, meadow.lighthouse, meadow.barn),
    *(treetops.hive, treetops.treehouse, treetops.mushrooms, treetops.owl, treetops.pagoda),
    *(treetops.willow, treetops.waterfall),
    *(desert.pyramid, desert.sphinx, desert.temple, desert.oasis, desert.arch, desert.skeleton),
    *(desert.citadel, glacier.icefall, glacier.peak, glacier.lodge, glacier.crystals),
    *(glacier.observatory, glacier.shipwreck, glacier.snowman),
    *(works.clocktower, works.gears, works.orrery, works.foundry, works.hourglass, works.belfry),
)
_FLYING = (meadow.balloon, meadow.rainbow, works.airship)

LANDMARK_LOOKS = {
    draw.__name__: LandmarkLook(draw, draw in _FLYING) for draw in (*_STANDING, *_FLYING)
}
