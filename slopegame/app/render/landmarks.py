"""Drawing a level's landmarks: far off under the sky, or against the wall of a cave."""

from collections.abc import Mapping
from math import cos, radians, sin

import arcade

from slopegame.app.render.art.landmarks import LANDMARK_LOOKS
from slopegame.app.render.art.landmarks.painting import Air, Piece, paint_landmark
from slopegame.app.render.art.textures import preloaded
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.camera import Camera
from slopegame.game.level import Level
from slopegame.game.scenery import Landmark
from slopegame.terrain.shapes import Point

_UNIT = 0.068  # tiles to a unit of a sketch, as it is seen at rest
_REACH = 140  # units from its foot, beyond which no landmark has anything

_Textured = tuple[arcade.Texture, Piece]


class LandmarkLayer:
    """Draws landmarks that are all at one distance."""

    def __init__(self, level: Level, distance: float = 0):
        """`distance` is how far they are behind the ground, over how far the eye is before it."""
        self._tile, self._distance = level.tile_height, distance
        self._under: list[_Textured] = []
        self._painted: dict[tuple[str, Air], list[_Textured]] = {}
        self._pieces: dict[Landmark, list[_Textured]] = {}
        self._sprites = SpriteBatch()

    def place(self, landmarks: Mapping[Landmark, Air], hill: Piece | None = None) -> None:
        """Set the landmarks, and paint those that are new. Any that doesn't fly has the `hill`."""
        self._under = self._under or ([_textured(hill)] if hill else [])
        self._painted = {
            kind: self._painted.get(kind) or [*map(_textured, paint_landmark(*kind))]
            for kind in {(landmark.name, air) for landmark, air in landmarks.items()}
        }
        self._pieces = {
            each: self._painted[each.name, air]
            + ([] if LANDMARK_LOOKS[each.name].flies else self._under)
            for each, air in landmarks.items()
        }

    def draw(self, camera: Camera, seconds: float) -> None:
        # Zooming out is the eye stepping back, which shrinks far things less than near ones.
        share = 1 / (1 + self._distance * camera.magnification)
        unit = _UNIT * self._tile * camera.zoom * share * (1 + self._distance)
        middle_x, middle_y = camera.width / 2, camera.height / 2
        for landmark, pieces in self._pieces.items():
            x, y = camera.to_screen(landmark.x, landmark.y)
            x, y, size = (x - middle_x) * share, (y - middle_y) * share, unit * landmark.size
            if abs(x) < middle_x + _REACH * size and abs(y) < middle_y + _REACH * size:
                y += 1.5 * size * sin(0.7 * seconds) * LANDMARK_LOOKS[landmark.name].flies
                for texture, piece in pieces:
                    self._put(texture, piece, (middle_x + x, middle_y + y), size, seconds)
        self._sprites.draw()

    def _put(
        self, texture: arcade.Texture, piece: Piece, foot: Point, unit: float, seconds: float
    ) -> None:
        turn = piece.speed * seconds
        if piece.swing:
            turn = piece.swing * sin(radians(turn))
        left, bottom, right, top = piece.box
        x, y, angle = (left + right) / 2, (bottom + top) / 2, radians(turn)
        centre = (
            foot[0] + unit * (piece.pivot[0] + x * cos(angle) - y * sin(angle)),
            foot[1] + unit * (piece.pivot[1] + x * sin(angle) + y * cos(angle)),
        )
        self._sprites.put(texture, centre, (unit * (right - left), unit * (top - bottom)), turn)


def _textured(piece: Piece) -> _Textured:
    return preloaded(piece.image), piece
