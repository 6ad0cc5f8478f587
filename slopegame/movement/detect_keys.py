"""The tutorial's detectKeys: keys become intent. `move_char` does the moving."""

from slopegame.movement.body import Body
from slopegame.movement.controller import Keys
from slopegame.movement.hero import HERO_STATES, ModernHero
from slopegame.movement.ladders import use_ladder
from slopegame.movement.ride import jump_off
from slopegame.movement.tuning import Tuning
from slopegame.terrain.clearance import Clearance


def detect_keys(
    hero: ModernHero, keys: Keys, before: Keys, tuning: Tuning, clearance: Clearance
) -> None:
    """Set the hero's intent from the keys. `before` is the keys of the tick before."""
    left, right, up, down, jump, _ = keys
    side = (1 if right else 0) - (1 if left else 0)
    hero.facing = side or hero.facing
    hero.takes_upper_fork, hero.sliding = True if up else False, down  # noqa: SIM210 - it is quicker

    if hero.climbing or up or down:
        use_ladder(hero, keys, side, tuning, clearance)
    for state in HERO_STATES:
        if state.applies(hero):
            state.control(hero, side, tuning, clearance)
            break
    hero.can_launch = hero.sliding and abs(hero.ground_speed) > tuning.launch_speed

    # The press and the ground need not come on the same tick: each is remembered for a few.
    if jump and not before.jump:
        hero.buffer_ticks = tuning.buffer_ticks + 1
    elif hero.buffer_ticks:
        hero.buffer_ticks -= 1
    if hero.grounded or hero.climbing:
        hero.coyote_ticks, hero.jumping = tuning.coyote_ticks + 1, False
        if hero.grip and hero.grip.stop.along_x <= 0:
            hero.coyote_ticks = 1  # after dropping off a wall or a ceiling, there is no late jump
    elif hero.coyote_ticks:
        hero.coyote_ticks -= 1
    if hero.buffer_ticks and hero.coyote_ticks:
        hero.buffer_ticks = hero.coyote_ticks = 0
        fast = abs(hero.ground_speed) > max(tuning.run_speed, tuning.launch_speed)
        # A fast slide jumps from one-way ground, as it would from any other.
        if down and not (before.down and fast) and _can_drop(hero, clearance):
            _drop(hero, clearance)
        else:
            _jump(hero, tuning)
    hero.gravity_scale = 1.0 if hero.grounded else _gravity_scale(hero, jump, tuning)


def _jump(hero: ModernHero, tuning: Tuning) -> None:
    if hero.grip:
        jump_off(hero, hero.grip, tuning.jump_speed, tuning.max_slide)
    else:
        lift = max(hero.platform_velocity[1], 0.0)
        if hero.grounded:
            hero.take_off()
        # Ground that is rising adds to the jump, so it clears the slope at any speed.
        rise = max(hero.vy, 0.0)
        hero.vy = lift + max(rise, tuning.jump_speed) + min(rise, tuning.jump_speed) / 2
    hero.jumping, hero.climbing = True, False
    hero.emit("jump")


def _can_drop(hero: Body, clearance: Clearance) -> bool:
    """Whether the hero is on one-way ground or a ladder, with room below."""
    if hero.one_way_id is None and not hero.climbing:
        return False
    gap = clearance.gap_near(hero.x, hero.y)
    return gap is not None and hero.y - gap[0] > clearance.max_rise


def _drop(hero: Body, clearance: Clearance) -> None:
    if hero.grounded:
        hero.take_off()
    hero.dropping, hero.climbing = True, False
    hero.vy = min(hero.vy, 0.0) - clearance.max_rise
    hero.emit("drop")


def _gravity_scale(hero: ModernHero, held: bool, tuning: Tuning) -> float:
    """The share of gravity in the air. A jump grows while its key is held, and hangs at the top."""
    if hero.climbing:
        return 0.0
    if hero.jumping and not held and hero.vy > 0:
        return tuning.release_gravity
    if hero.jumping and held and abs(hero.vy) < tuning.apex_speed:
        return tuning.apex_gravity
    return 1.0
