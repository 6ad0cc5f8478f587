"""The tutorial's detectKeys: keys become intent. `move_char` does the moving."""

from slopegame.movement.body import Body, approach, sign
from slopegame.movement.climb import climb
from slopegame.movement.hero import ModernHero
from slopegame.movement.keys import Keys
from slopegame.movement.tuning import Tuning
from slopegame.terrain.clearance import Clearance


def detect_keys(
    hero: ModernHero, keys: Keys, before: Keys, tuning: Tuning, room: Clearance
) -> None:
    left, right, up, down, jump, _ = keys
    side = (1 if right else 0) - (1 if left else 0)
    hero.facing = side or hero.facing
    hero.upward, hero.sliding = up, down

    if hero.climbing or up or down:
        climb(hero, keys, side, tuning, room)
    if hero.climbing:
        hero.sliding = False
    elif not hero.grounded:
        _steer(hero, side, tuning)
    elif hero.sliding:
        _slide(hero, side, tuning)
    elif hero.speed != side * tuning.run_speed or hero.surplus:
        _run(hero, side, tuning, room)
    hero.airy = hero.sliding and abs(hero.speed) > tuning.launch_speed

    # A press and a footing need not be on the same tick: each is remembered for a few.
    if jump and not before.jump:
        hero.buffer = tuning.buffer_ticks + 1
    elif hero.buffer:
        hero.buffer -= 1
    if hero.grounded or hero.climbing:
        hero.coyote, hero.jumping = tuning.coyote_ticks + 1, False
    elif hero.coyote:
        hero.coyote -= 1
    if hero.buffer and hero.coyote:
        hero.buffer = hero.coyote = 0
        speeding = before.down and abs(hero.speed) > max(tuning.run_speed, tuning.launch_speed)
        if down and not speeding and _can_drop(hero, room):  # a fast slide jumps, as on any ground
            _drop(hero, room)
        else:
            _jump(hero, tuning)
    hero.weight = 1.0 if hero.grounded else _weight(hero, jump, tuning)


def _run(hero: Body, side: int, tuning: Tuning, room: Clearance) -> None:
    if hero.surplus:  # it wasn't earned, so it goes at once, as when a run reaches a slope
        if abs(hero.speed) > tuning.run_speed:
            hero.speed = approach(hero.speed, sign(hero.speed) * tuning.run_speed, hero.surplus)
        hero.surplus = 0.0
    if abs(hero.speed) <= tuning.run_speed or side * hero.speed < 0:
        rate = tuning.acceleration if side else tuning.friction
    else:
        rate = tuning.drag if side else max(tuning.drag, tuning.friction / 2)
    if hero.line is None and room.terrain.is_ice(hero.x, hero.y, room.profile.half_width):
        rate *= tuning.ice_grip
    hero.speed = approach(hero.speed, side * tuning.run_speed, rate)


def _slide(hero: Body, side: int, tuning: Tuning) -> None:
    # The slope gives more than it takes back, which is why hills feel generous.
    sine = hero.slope / hero.length
    if hero.speed * sine > 0:
        hero.speed -= sine * tuning.slide_uphill
    elif abs(hero.speed) < tuning.max_slide:
        hero.speed -= sine * tuning.slide_downhill
    crawl = tuning.run_speed / 2
    if side and side * hero.speed < crawl:
        hero.speed = approach(hero.speed, side * crawl, tuning.acceleration * tuning.slide_control)


def _steer(hero: Body, side: int, tuning: Tuning) -> None:
    """Speed above a run is kept in the air, and so is any speed while down is held."""
    if hero.sliding and hero.on_face:
        return  # or it could steer its way up
    if side * hero.drift[0] < 0:  # against what a platform handed over
        hero.vx, hero.drift = hero.whole_vx, (0.0, 0.0)
    if side and side * hero.vx < tuning.run_speed:
        rate = tuning.acceleration * tuning.air_control
        hero.vx = approach(hero.vx, side * tuning.run_speed, rate)
    elif not side and not hero.sliding and abs(hero.vx) <= tuning.run_speed:
        hero.vx = approach(hero.vx, 0, tuning.friction * tuning.air_friction)


def _jump(hero: ModernHero, tuning: Tuning) -> None:
    lift = max(hero.drift[1], 0.0)
    if hero.grounded:
        hero.take_off()
    # Ground that is rising adds to the jump, so it clears the slope at any speed.
    rise = max(hero.vy, 0.0)
    hero.vy = lift + max(rise, tuning.jump_speed) + min(rise, tuning.jump_speed) / 2
    hero.jumping, hero.climbing = True, False
    hero.note("jump")


def _can_drop(hero: Body, room: Clearance) -> bool:
    gap = room.gap_near(hero.x, hero.y) if hero.line is not None or hero.climbing else None
    return gap is not None and hero.y - gap[0] > room.rise


def _drop(hero: Body, room: Clearance) -> None:
    if hero.grounded:
        hero.take_off()
    hero.dropping, hero.climbing = True, False
    hero.vy = min(hero.vy, 0.0) - room.rise
    hero.note("drop")


def _weight(hero: ModernHero, held: bool, tuning: Tuning) -> float:
    """A jump grows while its key is held, and hangs a moment at the top."""
    if hero.climbing:
        return 0.0
    if hero.jumping and not held and hero.vy > 0:
        return tuning.release_gravity
    if hero.jumping and held and abs(hero.vy) < tuning.apex_speed:
        return tuning.apex_gravity
    return 1.0
