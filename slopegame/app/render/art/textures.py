"""Kenney's CC0 pictures as arcade ships them, and the cache for all that is painted."""

import sys
from collections.abc import Callable, Hashable
from ctypes import CDLL
from functools import wraps
from typing import Any, ParamSpec, TypeVar
from weakref import WeakValueDictionary

import arcade
from cachetools import LRUCache
from PIL import Image

from slopegame.app.render.art.colours import outlined

_Arguments = ParamSpec("_Arguments")
_Pictures = TypeVar("_Pictures")

_MAX_BYTES = 32 * 2**20  # bytes, for the textures and again for the images that they are made from
_MIN_ENTRY_BYTES = (
    8 * 2**10
)  # bytes that an entry counts for: its key costs too, and an atlas has few slots
_MISSING: Any = object()


def _bytes_of(value: object) -> int:
    if isinstance(value, arcade.Texture):
        value = value.image
    if isinstance(value, Image.Image):
        return 4 * value.width * value.height
    return sum(map(_bytes_of, value)) if isinstance(value, tuple | list) else 0


def _new_cache() -> LRUCache[Hashable, Any]:
    return LRUCache(_MAX_BYTES, getsizeof=lambda value: max(_bytes_of(value), _MIN_ENTRY_BYTES))


_textures, _images = _new_cache(), _new_cache()
# A screen may show more than the budget. What a sprite holds costs nothing more to find again.
_alive = WeakValueDictionary[Hashable, arcade.Texture]()


def cached(paint: Callable[_Arguments, _Pictures]) -> Callable[_Arguments, _Pictures]:
    """Keep what `paint` returns: a texture, an image, several images or None."""
    name = object()  # a bound method, as a key, would keep its whole map alive

    @wraps(paint)
    def find(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Pictures:
        key = name, arguments, *named.items()
        found: _Pictures = _textures.get(key, _MISSING)
        if found is _MISSING:
            found = _images.get(key, _MISSING)
        if found is _MISSING:
            found = _alive.get(key) or paint(*arguments, **named)  # type: ignore[assignment]
            _keep(key, found)
        return found

    return find


def forget_textures() -> None:
    """Let go of every texture that no sprite holds, and give the memory back to the system."""
    _textures.clear()
    if sys.platform == "linux" and (trim := getattr(CDLL(None), "malloc_trim", None)):
        trim(0)  # glibc would keep the freed pictures' pages, which larger ones can't reuse


def _keep(key: Hashable, value: object) -> None:
    cache = _images
    if isinstance(value, arcade.Texture):
        cache, _alive[key] = _textures, value
    if _bytes_of(value) <= _MAX_BYTES:
        cache[key] = value


@cached
def picture(name: str) -> Image.Image:
    """One of Kenney's pictures, by its path below arcade's images. Don't draw on the result."""
    with Image.open(arcade.resources.resolve(f":resources:images/{name}.png")) as image:
        converted: Image.Image = image.convert("RGBA")
    return converted


def texture_of(image: Image.Image) -> arcade.Texture:
    """An image as a texture, without the traced hit box that arcade would be slow to make."""
    return arcade.Texture(image, hit_box_algorithm=arcade.hitbox.algo_bounding_box)


def preloaded(image: Image.Image) -> arcade.Texture:
    """An image as a texture that is in the atlas already, so that showing it costs no frame."""
    loaded = texture_of(image)
    arcade.get_window().ctx.default_atlas.add(loaded)
    return loaded


@cached
def texture(name: str, mirrored: bool = False) -> arcade.Texture:
    """One of Kenney's pictures as a texture. `name` is as for `picture`.

    An enemy is outlined, since some sky in some light is of its own colour.
    """
    if mirrored:
        return texture(name).flip_left_right()
    return texture_of(outlined(picture(name), 4) if name.startswith("enemies/") else picture(name))
