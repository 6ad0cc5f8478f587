"""Who touches what. The whole of a body's path counts, so that no speed skips a thing."""

from itertools import pairwise

from slopegame.movement.body import Body
from slopegame.terrain.profile import Profile

Box = tuple[float, float, float, float]  # left, bottom, right, top


def box_of(body: Body, profile: Profile) -> Box:
    half = profile.half_width
    return body.x - half, body.y, body.x + half, body.y + profile.height


def swept_box(body: Body, profile: Profile) -> Box:
    """A box round everywhere that the body has been on this tick."""
    xs, ys = zip(*body.path, (body.x, body.y), strict=True)
    half = profile.half_width
    return min(xs) - half, min(ys), max(xs) + half, max(ys) + profile.height


def overlaps(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def first_touch(body: Body, profile: Profile, box: Box) -> int | None:
    """The first leg of this tick's path on which the body overlapped `box`."""
    half, height = profile.half_width, profile.height
    for leg, ((x0, y0), (x1, y1)) in enumerate(pairwise([*body.path, (body.x, body.y)])):
        if overlaps(
            (min(x0, x1) - half, min(y0, y1), max(x0, x1) + half, max(y0, y1) + height), box
        ):
            return leg
    return None
