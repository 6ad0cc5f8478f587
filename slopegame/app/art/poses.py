"""The hero's poses. Kenney's set has no slide, so that one is put together from the others."""

from PIL import Image

from slopegame.app.art.cache import cached
from slopegame.app.art.kenney import picture

_POSES = "animated_characters/female_adventurer/femaleAdventurer_"
_HIPS = 108  # px down the picture


@cached
def pose_picture(pose: str) -> Image.Image:
    """Facing right, with the feet at the middle of its bottom edge."""
    return _slide() if pose == "slide" else picture(_POSES + pose)


def _slide() -> Image.Image:
    """Sitting and leaning back, with the legs out in front and the arms up."""
    standing, image = pose_picture("idle"), Image.new("RGBA", pose_picture("idle").size)
    leg = standing.crop((48, _HIPS - 4, 64, 128)).resize((18, 36), Image.Resampling.BICUBIC)
    for turn, place in ((104, (50, 98)), (90, (46, 110))):
        image.alpha_composite(leg.rotate(turn, Image.Resampling.BICUBIC, expand=True), place)
    body = pose_picture("fall").crop((0, 0, 96, _HIPS)).crop((0, 0, 96, 128))
    body = body.rotate(14, Image.Resampling.BICUBIC, center=(48, _HIPS), translate=(-3, 17))
    image.alpha_composite(body)
    return image
