"""A map's own pictures, as layers. The game never reads them: they are for the window."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import mul
from typing import NamedTuple

from PIL import Image

from slopegame.game.triggers import Trigger
from slopegame.game.verdicts import LayerVerdicts
from slopegame.terrain.grid import Cell
from slopegame.terrain.shapes import Point, Polygon

Colour = tuple[int, int, int, int]


@dataclass(frozen=True, eq=False)
class TextureRegion:
    """A part of a picture, or all of it."""

    sheet: Image.Image
    box: tuple[int, int, int, int] | None = None

    def image(self) -> Image.Image:
        return self.sheet.crop(self.box)


class Flips(NamedTuple):
    across: bool = False
    up: bool = False
    diagonal: bool = False  # comes before the others

    def applied(self, image: Image.Image) -> Image.Image:
        if self.diagonal:
            image = image.transpose(Image.Transpose.TRANSPOSE)
        if self.across:
            image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM) if self.up else image


class Animation(NamedTuple):
    frames: tuple[tuple[TextureRegion, int], ...]  # each with its milliseconds
    flips: Flips

    def cutting_at(self, seconds: float) -> TextureRegion:
        left = seconds * 1000 % (sum(ms for _, ms in self.frames) or 1)
        for cutting, ms in self.frames:
            if (left := left - ms) < 0:
                return cutting
        return self.frames[0][0]


class Style(NamedTuple):
    tint: tuple[float, ...] = (1, 1, 1, 1)  # multiplies red, green, blue and alpha
    parallax: tuple[float, ...] = (1, 1)  # its share of the scroll, across and up

    def within(self, group: "Style") -> "Style":
        return Style(*(tuple(map(mul, a, b)) for a, b in zip(self, group, strict=True)))


class TileLook(NamedTuple):
    look: Animation
    box: tuple[float, float, float, float]  # left, bottom, width and height, from the cell's corner


class TextObject(NamedTuple):
    text: str
    size: float  # px
    colour: Colour
    family: str
    bold: bool
    italic: bool
    underline: bool
    strikeout: bool
    wrap: bool
    align: tuple[str, str]  # across, and up


class Figure(NamedTuple):
    """A tile or a text at any place, size and angle."""

    shows: Animation | TextObject
    centre: Point
    size: Point
    angle: float  # degrees, anticlockwise
    trigger: Trigger | None = None  # it goes when that is taken
    platform: int | None = None  # it moves with that one
    opacity: float = 1


class Marker(NamedTuple):
    """The outline of an object that has no picture."""

    points: Polygon
    colour: Colour


@dataclass(frozen=True, eq=False)
class TileArt:
    style: Style
    offset: Point
    cells: Sequence[int]  # as in the `Grid`
    looks: Mapping[int, TileLook]  # a number that has none isn't drawn
    triggers: Mapping[int, Trigger]  # by the index of the cell, which goes when that is taken
    solid: bool  # craters show in it
    order: tuple[int, int]  # which way columns and rows are drawn: 1 is rightwards, or upwards


@dataclass(frozen=True, eq=False)
class ObjectArt:
    style: Style
    objects: Sequence[Figure | Marker]


@dataclass(frozen=True, eq=False)
class PictureArt:
    style: Style
    image: Image.Image
    box: tuple[float, float, float, float]  # left, bottom, width and height
    repeat: tuple[bool, bool]


ArtLayer = TileArt | ObjectArt | PictureArt


@dataclass(frozen=True, eq=False)
class Artwork:
    behind: Sequence[ArtLayer]  # the hero; back to front
    in_front: Sequence[ArtLayer]
    background: Colour | None
    parallax_origin: Point  # with this in the middle of the view, every layer is in its place
    corner: Point  # the map's bottom left in the editor's pixels, where y runs down
    painted: frozenset[Cell]  # ground that has no picture of its own, and gets the theme's
    triggers: frozenset[Trigger]  # those that need no picture of ours
    platforms: frozenset[int]  # and the same for platforms
    verdicts: Sequence[LayerVerdicts]  # what each part was taken for; back to front
