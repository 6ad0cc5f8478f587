"""The hero of the `modern` controller, and the states that it can be in.

Each state is one `HeroState`: when it applies, and what left and right do in it. The window has a
pose for each.
"""

from collections.abc import Callable
from dataclasses import dataclass

from slopegame.movement.body import Body, approach, sign
from slopegame.movement.tuning import Tuning
from slopegame.terrain.clearance import Clearance


@dataclass(slots=True)
class ModernHero(Body):
    """A body, and what `detect_keys` remembers from one tick to the next."""

    jumping: bool = False  # in the air by a jump, and not by a fall or a ramp
    coyote_ticks: int = 0  # for which a jump may still be taken, after leaving the ground
    buffer_ticks: int = 0  # for which a press of jump still counts


@dataclass(frozen=True, slots=True)
class HeroState:
    """The definition of one state of the hero."""

    name: str
    applies: Callable[[Body], bool]
    control: Callable[[Body, int, Tuning, Clearance], None]  # given the side that the keys point to


def _run(hero: Body, side: int, tuning: Tuning, clearance: Clearance) -> None:
    """Speed up, brake, or let speed above a run fade."""
    top_speed, grip, terrain = tuning.run_speed, 1.0, clearance.terrain
    if terrain.grid.changes_runs:
        half, on_line = clearance.body_shape.half_width, hero.one_way_id is not None
        material = terrain.material_under(hero.x, hero.y, half, on_line)
        top_speed *= material.speed
        grip = material.grip * (tuning.ice_grip if material.slippery else 1.0)
    speed = hero.ground_speed
    if hero.landing_bonus:  # it wasn't earned, so it goes at once, as when a run reaches a slope
        if abs(speed) > top_speed:
            speed = approach(speed, sign(speed) * top_speed, hero.landing_bonus)
        hero.ground_speed, hero.landing_bonus = speed, 0.0
    if speed == side * top_speed:
        return
    if abs(speed) <= tuning.run_speed or side * speed < 0 or abs(speed) <= top_speed:
        rate = tuning.acceleration if side else tuning.friction
    else:
        rate = tuning.drag if side else max(tuning.drag, tuning.friction / 2)
    hero.ground_speed = approach(speed, side * top_speed, rate * grip)


def _slide(hero: Body, side: int, tuning: Tuning, clearance: Clearance) -> None:
    """Let the slope pull. It gives more than it takes back, which is why hills feel generous."""
    speed, sine = hero.ground_speed, hero.slope / hero.length
    if speed * sine > 0:
        speed -= sine * tuning.slide_uphill
    elif abs(speed) < tuning.max_slide:
        speed -= sine * tuning.slide_downhill
    hero.ground_speed = speed
    if side:
        _crawl(hero, side, tuning)


def _crawl(hero: Body, side: int, tuning: Tuning) -> None:
    """Let a slide that is slow, or going the other way, be steered a little."""
    crawl, rate = tuning.run_speed / 2, tuning.acceleration * tuning.slide_control
    if side and side * hero.ground_speed < crawl:
        hero.ground_speed = approach(hero.ground_speed, side * crawl, rate)


def _steer(hero: Body, side: int, tuning: Tuning, clearance: Clearance) -> None:
    """Steer in the air. Speed above a run is kept, and so is any speed while down is held."""
    if hero.sliding and hero.steep_contact_ticks:
        return  # or it could steer its way up a steep face
    if side * hero.platform_velocity[0] < 0:  # against what a platform handed over
        hero.vx, hero.platform_velocity = hero.world_vx, (0.0, 0.0)
    if side and side * hero.vx < tuning.run_speed:
        rate = tuning.acceleration * tuning.air_control
        hero.vx = approach(hero.vx, side * tuning.run_speed, rate)
    elif not side and not hero.sliding and abs(hero.vx) <= tuning.run_speed:
        hero.vx = approach(hero.vx, 0, tuning.friction * tuning.air_friction)


def _ride(hero: Body, side: int, tuning: Tuning, clearance: Clearance) -> None:
    """Run or crawl where a track is walkable. Where it is steeper, left and right do nothing."""
    assert hero.grip is not None
    if not hero.grip.rail.is_walkable(hero.grip.stop):
        return
    if hero.sliding:
        _crawl(hero, side, tuning)  # `ride_move` does the pulling, and equally both ways
    else:
        _run(hero, side, tuning, clearance)


def _climb(hero: Body, side: int, tuning: Tuning, clearance: Clearance) -> None:
    """Move sideways on a ladder. `use_ladder` has already dealt with up and down."""
    hero.sliding = False
    if side:
        hero.vx = side * tuning.climb_speed


RUNNING = HeroState("running", lambda hero: hero.grounded and not (hero.sliding or hero.grip), _run)
RIDING = HeroState("riding", lambda hero: hero.grip is not None, _ride)
SLIDING = HeroState("sliding", lambda hero: hero.grounded, _slide)
CLIMBING = HeroState("climbing", lambda hero: hero.climbing, _climb)
AIRBORNE = HeroState("airborne", lambda hero: True, _steer)

HERO_STATES = (RUNNING, RIDING, SLIDING, CLIMBING, AIRBORNE)  # the first that applies is the hero's


def hero_state(hero: Body) -> HeroState:
    return next(state for state in HERO_STATES if state.applies(hero))
