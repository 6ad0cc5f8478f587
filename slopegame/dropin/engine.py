"""`PhysicsEngineSlopes`: arcade's platformer engine, with our terrain and movement inside it."""

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from math import dist, isfinite
from typing import Any, TypeVar

from arcade import BasicSprite, Sprite, SpriteSequence
from arcade.physics_engines import PhysicsEnginePlatformer

from slopegame.dropin.colliders import sync_hit_box
from slopegame.dropin.footing import is_near_ground, sprites_stood_on, standing_body, start_drop
from slopegame.dropin.motion import catch_up, move
from slopegame.dropin.platforms import patrol
from slopegame.dropin.player import PlayerBody
from slopegame.dropin.sprite_terrain import SpriteTerrain
from slopegame.dropin.tilt import Lean
from slopegame.errors import SettingError, number_in
from slopegame.game.world_state import angle_of
from slopegame.movement.tuning import SETTINGS

_AnySprite = TypeVar("_AnySprite", bound=BasicSprite)
Lists = SpriteSequence[_AnySprite] | Iterable[SpriteSequence[_AnySprite]] | None

_ANGLES = SETTINGS["max_angle"]
_MAX_SPEED = 100_000  # px a tick; a body moves a pixel at a time, so this bounds the cost of a tick


class WrongTypeError(SettingError, TypeError):
    """An argument of the wrong type. It is a TypeError too, as arcade's engine raises."""


def _checked_property(name: str) -> Any:
    """Arcade's property for some sprite lists, with a setter that checks its value."""
    inherited = getattr(PhysicsEnginePlatformer, name)

    def set_checked(engine: PhysicsEnginePlatformer, given: object) -> None:
        inherited.fset(engine, _checked_lists(name, given) if given else None)

    return inherited.setter(set_checked)


class PhysicsEngineSlopes(PhysicsEnginePlatformer):
    """Takes the place of `arcade.PhysicsEnginePlatformer`, and keeps the feet on slopes.

    Its arguments, attributes and methods are arcade's. docs/arcade.md lists what it adds.
    """

    walls = _checked_property("walls")
    platforms = _checked_property("platforms")
    ladders = _checked_property("ladders")

    def __init__(
        self,
        player_sprite: Sprite,
        platforms: Lists[Sprite] = None,
        gravity_constant: float = 0.5,
        ladders: Lists[BasicSprite] = None,
        walls: Lists[BasicSprite] = None,
        *,
        max_angle: float = _ANGLES.default,
        one_way: Lists[BasicSprite] = None,
        tilt: bool = False,
        move_platforms: bool = True,
    ) -> None:
        super().__init__(
            _checked_player(player_sprite),
            _checked_lists("platforms", platforms),
            gravity_constant,
            _checked_lists("ladders", ladders),
            _checked_lists("walls", walls),
        )
        # These are made when they are first needed, since a game may still be setting up.
        self._ground: SpriteTerrain | None = None
        self._player: PlayerBody | None = None
        self._lean: Lean | None = None
        self._one_way = _checked_lists("one_way", one_way)
        self.max_angle, self.tilt, self.move_platforms = max_angle, tilt, move_platforms

    @property
    def one_way(self) -> list[SpriteSequence[BasicSprite]]:
        """The lists whose sprites' tops are one-way ground. As with `walls`, assigning adds."""
        return self._one_way

    @one_way.setter
    def one_way(self, given: Lists[BasicSprite]) -> None:
        lists = _checked_lists("one_way", given)
        self._one_way = self._one_way + lists if lists else []

    @one_way.deleter
    def one_way(self) -> None:
        self._one_way = []

    @property
    def tilt(self) -> bool:
        """Whether `update` leans the sprite with the ground. Collision stays upright."""
        return self._tilt

    @tilt.setter
    def tilt(self, value: bool) -> None:
        self._tilt = _checked_flag("tilt", value)
        if not value and self._lean:
            self._lean.undo()
            self._lean = None

    @property
    def move_platforms(self) -> bool:
        """Whether `update` moves the platforms. If not, the player still rides them."""
        return self._move_platforms

    @move_platforms.setter
    def move_platforms(self, value: bool) -> None:
        self._move_platforms = _checked_flag("move_platforms", value)

    @property
    def max_angle(self) -> float:
        """The steepest ground that holds, in degrees. The player slips off what is steeper."""
        return self._max_angle

    @max_angle.setter
    def max_angle(self, degrees: float) -> None:
        self._max_angle: float = number_in("max_angle", degrees, _ANGLES.low, _ANGLES.high)

    @property
    def ground_angle(self) -> float:
        """The angle of the ground after the last `update`, in degrees.

        It is positive where the ground rises to the right, and 0 in the air.
        """
        return angle_of(self._player.body.slope) if self._player else 0.0

    @property
    def wall_side(self) -> int:
        """The side on which a wall stopped the player in the last `update`: -1, 1, or else 0."""
        return self._player.body.wall_side if self._player else 0

    @property
    def ground_sprite(self) -> BasicSprite | None:
        """The sprite that the player stands on after the last `update`, or None in the air."""
        if not (player := self._player) or not player.body.grounded:
            return None
        return next(iter(sprites_stood_on(player, player.body.one_way_id is not None)), None)

    def ground_ahead(self, dx: float) -> bool:
        """Whether the player could walk `dx` px from here, past no wall, and still be standing."""
        dx = number_in("dx", dx, -_MAX_SPEED, _MAX_SPEED)
        with self._upright():
            player = self._current_player(self._current_ground())
            body = standing_body(player, abs(dx))
            return body is not None and player.walked(body, dx) is not None

    def drop_through(self) -> bool:
        """Drop through the one-way ground that the player stands on, and say if there was any."""
        with self._upright():
            drop = start_drop(self._current_player(self._current_ground()))
        if drop:
            self.player_sprite.center_y -= drop[0]
            self.player_sprite.change_y = drop[1]
        return drop is not None

    def can_jump(self, y_distance: float = 5) -> bool:
        """Whether ground that holds is within `y_distance` below, or a jump in the air is left."""
        distance = number_in("y_distance", y_distance, -_MAX_SPEED, _MAX_SPEED)
        if self._lean:
            with self._upright():
                on_ground = self._is_on_ground(distance)
        else:
            on_ground = self._is_on_ground(distance)
        if on_ground:
            self.jumps_since_ground = 0
            return True
        return self.allow_multi_jump and self.jumps_since_ground < self.allowed_jumps

    def is_on_ladder(self) -> bool:
        """Whether the player touches a ladder."""
        sync_hit_box(self.player_sprite)
        if not self._lean:
            return super().is_on_ladder()
        with self._upright():
            return super().is_on_ladder()

    def update(self) -> list[BasicSprite]:
        """Move the platforms and the player by a tick. Returns the walls and platforms it met."""
        sprite, tilt = self.player_sprite, self._tilt
        if tilt:
            self._straighten()
        ground = self._current_ground()  # before the platforms move, so that they carry
        gravity = self.gravity_constant
        if self.ladders and _checked_lists("ladders", self.ladders) and self.is_on_ladder():
            gravity = 0.0
        for platforms in self.platforms if self._move_platforms else ():
            try:
                patrol(platforms)
            except (AttributeError, TypeError) as error:
                raise WrongTypeError(
                    f"platforms must be Sprites whose speeds and boundaries are numbers: {error}"
                ) from error
        player = self._current_player(ground)
        if sprite.change_angle and not tilt:
            player = self._turn(player)

        vx, vy = sprite.velocity
        try:
            dx, dy = vx, vy - gravity
            if not abs(dx) + abs(dy) < _MAX_SPEED:
                dx, dy = _bounded(dx), _bounded(dy)
        except (TypeError, ValueError):
            raise SettingError(
                "change_x, change_y and gravity_constant must be finite numbers, "
                f"not {vx!r}, {vy!r} and {gravity!r}"
            ) from None
        change_y, hits = move(player, dx, dy, gravity > 0, self._platforms)
        if (change_y > 0 or self.gravity_constant <= 0) and player.body.grounded:
            player.body.take_off()  # nothing holds it to a slope that it only brushed
        player.write()
        if change_y != vy:
            sprite.change_y = change_y
        if tilt and player.body.slope:
            self._lean = Lean(sprite, player.foot, self.ground_angle)
        return hits

    def _is_on_ground(self, distance: float) -> bool:
        ground = self._current_ground()
        player = self._current_player(ground)
        if is_near_ground(player, distance):
            return True
        # A platform that was moved after the last update has yet to take its rider along.
        may_ride = ground.moved_from and (ground.one_way or not self._move_platforms)
        return bool(may_ride and distance > 0 and standing_body(player))

    def _straighten(self) -> None:
        if self._lean:
            self._lean.undo()
        self._lean = None
        _checked_player(self.player_sprite).angle = 0.0

    def _upright(self) -> AbstractContextManager[None]:
        """A context in which a sprite that leans is upright."""
        return self._lean.undone() if self._lean else nullcontext()

    def _current_ground(self) -> SpriteTerrain:
        """The sprites' terrain, made anew if the game has changed the lists or the player."""
        sprite, ground = self.player_sprite, self._ground
        lists: list[SpriteSequence[BasicSprite]] = [*self.walls, *self.platforms]
        if (
            ground is None
            or ground.lists != lists
            or ground.one_way != self._one_way
            or ground.ignored is not sprite
        ):
            _checked_lists("walls and platforms", lists)
            one_way = _checked_lists("one_way", self._one_way)
            ground = self._ground = SpriteTerrain(lists, one_way, _checked_player(sprite))
            self._player = None
        return ground

    def _current_player(self, ground: SpriteTerrain) -> PlayerBody:
        """Refresh the ground, and return the player's body, made anew if its pose has changed."""
        ground.refresh()
        player = self._player
        if player and player.matches_sprite() and player.max_angle == self._max_angle:
            return player
        sync_hit_box(self.player_sprite)
        self._player = PlayerBody(self.player_sprite, ground, self._max_angle)
        if player:
            self._player.take_over(player)
        return self._player

    def _turn(self, player: PlayerBody) -> PlayerBody:
        """Spin the sprite by its `change_angle`, unless it then fits nowhere nearby."""
        sprite = self.player_sprite
        position, angle = sprite.position, sprite.angle
        sprite.angle += sprite.change_angle
        player = self._current_player(player.ground)
        catch_up(player, 0, 0, pulled=False)
        player.write()
        if dist(position, sprite.position) > (abs(sprite.width) + abs(sprite.height)) / 2:
            sprite.position, sprite.angle = position, angle
        return self._current_player(player.ground)


def _bounded(speed: float) -> float:
    if not isfinite(speed):
        raise ValueError
    return min(max(speed, -_MAX_SPEED), _MAX_SPEED)


def _checked_player(sprite: object) -> Sprite:
    if not isinstance(sprite, Sprite):
        raise WrongTypeError(f"player_sprite must be a Sprite, not {type(sprite).__name__}")
    return sprite


def _checked_flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise WrongTypeError(f"{name} must be True or False, not {type(value).__name__}")
    return value


def _checked_lists(name: str, given: object) -> list[SpriteSequence[Any]]:
    """The sprite lists in an argument. Unlike arcade, it keeps an empty one, which may fill."""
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
