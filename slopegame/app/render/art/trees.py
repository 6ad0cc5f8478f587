"""Pictures of the trees that stand behind the ground."""

from PIL import Image

from slopegame.app.render.art.colours import WHITE, mixed
from slopegame.app.render.art.sketch import Sketch
from slopegame.app.render.art.textures import cached
from slopegame.app.render.art.themes import Theme

_HAZE = 0.18


@cached
def trunk(theme: Theme) -> Image.Image:
    """A slice of a tree's trunk. Its grain runs straight up, so it can be stretched."""
    s, bark = Sketch(), theme.seen(theme.tree[0], _HAZE)
    s.box(-1, -9, 13, 9, bark, 3.5)
    with s.inside():
        for left, right in ((2.4, 2.9), (5.6, 6), (10.6, 11.2)):
            s.box(left, -9, right, 9, mixed(bark, "#201830", 0.14))
    return s.render(7, (0, 0, 13, 1)).image


@cached
def crown(theme: Theme) -> Image.Image:
    """A tree's leaves, and the fork that holds them. The trunk ends a tile below its middle."""
    s, (bark, leaves) = Sketch(), (theme.seen(colour, _HAZE) for colour in theme.tree)
    s.puffs("-29,-5,10 -15,-1,13 0,2,14 16,-1,13 30,-5,9", mixed(leaves, "#202048", 0.22))
    for side in (-1, 1):
        s.curve([(2 * side, -20), (10 * side, -13), (21 * side, -5)], bark, 7, 2.5)
    s.puffs("-31,1,8 -22,7,11 -13,2,8 14,2,8 23,7,11 32,1,7", leaves, 3)
    s.puffs("-11,12,9 0,13,10.5 11,11,9 0,0,10 -7,4,8", mixed(leaves, WHITE, 0.08), 3)
    s.puffs("-25,12,2.6 -20,14,1.7 -5,18,2.8 1,20,1.7 20,13,2.2", mixed(leaves, WHITE, 0.22))
    return s.render(6, (-40, -24, 40, 24)).image
