"""`PhysicsEngineSlopes`: arcade's platformer engine, with our terrain and movement inside it."""

from collections.abc import Iterable
from math import dist, isfinite
from typing import Any, TypeVar

from arcade import BasicSprite, Sprite, SpriteSequence
from arcade.physics_engines import PhysicsEnginePlatformer

from slopegame.dropin.figure import Figure, pose_of
from slopegame.dropin.motion import catch_up, is_near_ground, move
from slopegame.dropin.placing import bring_hit_box
from slopegame.dropin.platforms import patrol
from slopegame.dropin.scenery import Scenery
from slopegame.errors import SettingError
from slopegame.game.world_state import angle_of
from slopegame.movement.tuning import SETTINGS, number_in

_AnySprite = TypeVar("_AnySprite", bound=BasicSprite)
Lists = SpriteSequence[_AnySprite] | Iterable[SpriteSequence[_AnySprite]] | None

_ANGLES = SETTINGS["max_angle"]
_FASTEST = 100_000  # px a tick; a body moves a pixel at a time, so this bounds the cost of a tick


class WrongTypeError(SettingError, TypeError):
    """It is a TypeError too, since that is what arcade's engine raises."""


def _checking(name: str) -> Any:
    """Arcade's property for some lists, with what it is set to checked first."""
    inherited = getattr(PhysicsEnginePlatformer, name)

    def set_checked(engine: PhysicsEnginePlatformer, given: object) -> None:
        inherited.fset(engine, _checked_lists(name, given) if given else None)

    return inherited.setter(set_checked)


class PhysicsEngineSlopes(PhysicsEnginePlatformer):
    """Takes the place of `arcade.PhysicsEnginePlatformer`, and keeps the feet on slopes.

    Its arguments, attributes and methods are arcade's. It adds `max_angle` and `ground_angle`.
    """

    walls, platforms, ladders = _checking("walls"), _checking("platforms"), _checking("ladders")

    def __init__(
        self,
        player_sprite: Sprite,
        platforms: Lists[Sprite] = None,
        gravity_constant: float = 0.5,
        ladders: Lists[BasicSprite] = None,
        walls: Lists[BasicSprite] = None,
        *,
        max_angle: float = _ANGLES.default,
    ) -> None:
        super().__init__(
            _checked_player(player_sprite),
            _checked_lists("platforms", platforms),
            gravity_constant,
            _checked_lists("ladders", ladders),
            _checked_lists("walls", walls),
        )
        # These are made when they are first needed, since a game may still be setting up.
        self._scenery: Scenery | None = None
        self._figure: Figure | None = None
        self.max_angle = max_angle

    @property
    def max_angle(self) -> float:
        """The steepest ground that holds, in degrees. The player slips off what is steeper."""
        return self._max_angle

    @max_angle.setter
    def max_angle(self, degrees: float) -> None:
        degrees = number_in("max_angle", degrees, _ANGLES.low, _ANGLES.high)
        if self._figure and degrees != self._max_angle:
            self._figure.pose = None
        self._max_angle: float = degrees

    @property
    def ground_angle(self) -> float:
        """In degrees, after the last `update`: positive where the ground rises to the right.

        It is 0 in the air.
        """
        return angle_of(self._figure.body.slope) if self._figure else 0.0

    def can_jump(self, y_distance: float = 5) -> bool:
        """Whether ground that holds is within `y_distance` below, or a jump in the air is left."""
        distance = number_in("y_distance", y_distance, -_FASTEST, _FASTEST)
        if is_near_ground(self._look(self._current_scenery()), distance):
            self.jumps_since_ground = 0
            return True
        return self.allow_multi_jump and self.jumps_since_ground < self.allowed_jumps

    def is_on_ladder(self) -> bool:
        """Whether the player touches a ladder."""
        bring_hit_box(self.player_sprite)
        return super().is_on_ladder()

    def update(self) -> list[BasicSprite]:
        """Move the platforms and the player by a tick. Returns the walls and platforms it met."""
        sprite = self.player_sprite
        scenery = self._current_scenery()  # before the platforms move, so that they carry
        gravity = self.gravity_constant
        if self.ladders and _checked_lists("ladders", self.ladders) and self.is_on_ladder():
            gravity = 0.0
        for platforms in self.platforms:
            try:
                patrol(platforms)
            except (AttributeError, TypeError) as error:
                raise WrongTypeError(
                    f"platforms must be Sprites whose speeds and boundaries are numbers: {error}"
                ) from error
        figure = self._look(scenery)
        if sprite.change_angle:
            figure = self._turn(figure)

        vx, vy = sprite.velocity
        try:
            dx, dy = vx, vy - gravity
            if not abs(dx) + abs(dy) < _FASTEST:
                dx, dy = _bounded(dx), _bounded(dy)
        except (TypeError, ValueError):
            raise SettingError(
                "change_x, change_y and gravity_constant must be finite numbers, "
                f"not {vx!r}, {vy!r} and {gravity!r}"
            ) from None
        change_y, hits = move(figure, dx, dy, gravity > 0)
        if (change_y > 0 or self.gravity_constant <= 0) and figure.body.grounded:
            figure.body.take_off()  # nothing holds it to a slope that it only brushed
        figure.write()
        if change_y != vy:
            sprite.change_y = change_y
        return hits

    def _current_scenery(self) -> Scenery:
        """It is made anew if the game has changed the lists or the player."""
        sprite, scenery = self.player_sprite, self._scenery
        lists: list[SpriteSequence[BasicSprite]] = [*self.walls, *self.platforms]
        if scenery is None or scenery.lists != lists or scenery.player is not sprite:
            _checked_lists("walls and platforms", lists)
            scenery = self._scenery = Scenery(lists, _checked_player(sprite))
            self._figure = None
        return scenery

    def _look(self, scenery: Scenery) -> Figure:
        """The player in the scenery, as the game has left them."""
        sprite, figure = self.player_sprite, self._figure
        scenery.refresh()
        bring_hit_box(sprite)
        if figure is None or figure.pose != pose_of(sprite):
            earlier, figure = figure, Figure(sprite, scenery, self._max_angle)
            if earlier:
                figure.take_over(earlier)
            self._figure = figure
        return figure

    def _turn(self, figure: Figure) -> Figure:
        """Spin the sprite by its `change_angle`, unless there is no room for that nearby."""
        sprite = self.player_sprite
        position, angle = sprite.position, sprite.angle
        sprite.angle += sprite.change_angle
        figure = self._look(figure.scenery)
        catch_up(figure, 0, 0, pulled=False)
        figure.write()
        if dist(position, sprite.position) > (abs(sprite.width) + abs(sprite.height)) / 2:
            sprite.position, sprite.angle = position, angle
        return self._look(figure.scenery)


def _bounded(speed: float) -> float:
    if not isfinite(speed):
        raise ValueError
    return min(max(speed, -_FASTEST), _FASTEST)


def _checked_player(sprite: object) -> Sprite:
    if not isinstance(sprite, Sprite):
        raise WrongTypeError(f"player_sprite must be a Sprite, not {type(sprite).__name__}")
    return sprite


def _checked_lists(name: str, given: object) -> list[SpriteSequence[Any]]:
    """Arcade drops a list that is still empty. This keeps it, for the game may yet fill it."""
    if given is None:
        return []
    lists: list[Any] = [given]
    if isinstance(given, Iterable) and not isinstance(given, SpriteSequence):
        lists = list(given)
    for each in lists:
        if not isinstance(each, SpriteSequence):
            raise WrongTypeError(
                f"{name} must be a SpriteList or a list of SpriteLists; found {type(each).__name__}"
            )
    return lists
