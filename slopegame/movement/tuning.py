"""Every number that can be tuned. `--set`, its help and the docs all come from this list."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from math import inf
from typing import Any

from slopegame.errors import SettingError, number_in, quoted
from slopegame.terrain.tiles import TILE

MAX_SPEED = 2000  # px a tick; a body moves a pixel at a time, so this bounds the cost of a tick
# A field `classic_speed` is the setting `classic.speed`.
TECHNIQUES = ("classic", "sweep", "scan", "pixel", "segment")
SWITCH = "0 or 1"  # the unit of a setting that is off or on
WORLD_SETTINGS = frozenset(
    {"width", "height", "bomb_radius", "damage", "spring_speed", "walker_speed", "wake_distance"}
)


@dataclass(frozen=True)
class Tunable:
    default: float
    unit: str
    about: str
    low: float
    high: float
    follows: tuple[str, float] | None  # where that setting is given, this is a share of it


def tunable(
    default: float,
    unit: str,
    about: str,
    low: float = 0,
    high: float = MAX_SPEED,
    follows: tuple[str, float] | None = None,
) -> Any:
    return field(default=default, metadata={"": Tunable(default, unit, about, low, high, follows)})


@dataclass(frozen=True, init=False, repr=False)
class Tuning:
    """The numbers of movement, as in `Tuning(run_speed=8)`.

    Defaults are for 32 px tiles and scale with the map's tile height. A value that is given is in
    the map's own pixels.
    """

    width: float = tunable(20, "px", "The hero's width, rounded up to an even number.", 2, 512)
    height: float = tunable(28, "px", "The hero's height.", 2, 1024)
    max_angle: float = tunable(50, "degrees", "The steepest ground that holds.", 1, 89)

    run_speed: float = tunable(4, "px/tick", "Running speed, measured along the ground.")
    acceleration: float = tunable(
        0.5, "px/tick²", "How fast a run picks up.", follows=("run_speed", 1 / 8)
    )
    friction: float = tunable(
        0.5, "px/tick²", "How fast a run stops with no key held.", follows=("run_speed", 1 / 8)
    )
    drag: float = tunable(0.06, "px/tick²", "How fast speed above a run fades on the ground.")
    air_control: float = tunable(0.75, "ratio", "The share of `acceleration` in the air.", high=1)
    air_friction: float = tunable(0.4, "ratio", "The share of `friction` in the air.", high=1)

    gravity: float = tunable(0.5, "px/tick²", "The pull on everything in the air.")
    max_fall: float = tunable(16, "px/tick", "The fastest fall.")
    jump_speed: float = tunable(9.75, "px/tick", "The upward speed at the start of a jump.")
    release_gravity: float = tunable(
        3, "ratio", "Gravity on a rising jump once the key is let go.", 1, 100
    )
    apex_gravity: float = tunable(0.5, "ratio", "Gravity at the top of a held jump.", 0.01, 1)
    apex_speed: float = tunable(1, "px/tick", "A jump is at its top while it is slower than this.")
    coyote_ticks: int = tunable(
        6, "ticks", "A jump is still taken this long after leaving a ledge.", high=600
    )
    buffer_ticks: int = tunable(
        8, "ticks", "A jump pressed this long before landing is still taken.", high=600
    )
    corner_nudge: float = tunable(
        6, "px", "A rising hero is moved this far to get round a ceiling's corner.", high=512
    )

    slide_downhill: float = tunable(0.32, "px/tick²", "Times the sine: a slide's gain downhill.")
    slide_uphill: float = tunable(0.14, "px/tick²", "Times the sine: a slide's loss uphill.")
    slide_control: float = tunable(0.1, "ratio", "The share of `acceleration` in a slide.", high=1)
    max_slide: float = tunable(16, "px/tick", "A slide gains no speed past this.")
    launch_speed: float = tunable(4.5, "px/tick", "A faster slide flies off ramps and crests.")
    ice_grip: float = tunable(0.1, "ratio", "How much of a run's control is left on ice.", high=1)
    boost_speed: float = tunable(16, "px/tick", "The speed that a booster gives.")
    climb_speed: float = tunable(2.5, "px/tick", "Speed on a ladder.", high=100)

    bomb_radius: float = tunable(40, "px", "The radius of a bomb's crater.", high=1000)
    damage: int = tunable(1, SWITCH, "With 0, spikes, enemies and the like do no harm.", high=1)
    spring_speed: float = tunable(14.5, "px/tick", "The upward speed that a spring gives.")
    walker_speed: float = tunable(1, "px/tick", "How fast enemies walk.", high=100)
    wake_distance: float = tunable(
        700, "px", "Enemies and boulders further than this from the hero wait.", high=1e9
    )

    classic_speed: float = tunable(4, "px/tick", "The tutorial's speed.", follows=("run_speed", 1))
    classic_jumpstart: float = tunable(
        -18, "px/tick", "The tutorial's jumpstart; its y runs down.", -MAX_SPEED, 0
    )
    classic_gravity: float = tunable(
        2, "px/tick²", "The tutorial's gravity.", follows=("gravity", 1)
    )

    sweep_hspeed: float = tunable(4, "px/tick", "The length of a move.", follows=("run_speed", 1))
    sweep_max_angle: float = tunable(
        60, "degrees", "The steepest climb, from the horizontal.", 0, 89, ("max_angle", 1)
    )
    sweep_increment: float = tunable(1, "degrees", "The turn from one try to the next.", 0.1, 90)
    sweep_start_angle: float = tunable(
        270, "degrees", "The first try on the ground: 270 is straight down, 360 level.", 270, 360
    )

    scan_max_hor: float = tunable(
        5, "px/tick", "How far ahead the column is, and so the speed.", follows=("run_speed", 1)
    )
    scan_max_slope: float = tunable(
        60, "degrees", "A move this steep is refused, up or down.", 1, 89, ("max_angle", 1)
    )

    pixel_hspd_max: float = tunable(3, "px/tick", "The fastest run.", follows=("run_speed", 1))
    pixel_vspd_max: float = tunable(6, "px/tick", "The speed of a jump, and the fastest fall.")
    pixel_slope_max: float = tunable(
        8, "px", "The most that one pixel's step may rise or drop.", high=128
    )
    pixel_accel: float = tunable(
        0.2, "px/tick²", "How fast a run picks up.", follows=("run_speed", 1 / 15)
    )
    pixel_frict: float = tunable(
        0.2, "px/tick²", "How fast a run stops with no key held.", follows=("run_speed", 1 / 15)
    )
    pixel_grav: float = tunable(0.4, "px/tick²", "The source's gravity.", follows=("gravity", 1))
    pixel_climb_power: int = tunable(
        0, SWITCH, "With 1, all the rises of a tick share one `slope_max`.", high=1
    )

    segment_speed: float = tunable(
        4, "px/tick", "The level move, before it is projected.", follows=("run_speed", 1)
    )
    segment_depth: float = tunable(
        16, "px", "How far a segment's box reaches below its lower end.", follows=("max_fall", 1)
    )

    # The settings that were given, by their names.
    given: Mapping[str, float] = field(default_factory=dict, hash=False, init=False)

    def __init__(self, /, **settings: float):
        given = dict(_checked(name, value) for name, value in settings.items())
        object.__setattr__(self, "given", given)
        self._fill(1)

    def __repr__(self) -> str:
        given = (f"{name.replace('.', '_')}={value:g}" for name, value in self.given.items())
        return f"Tuning({', '.join(given)})"

    def scaled(self, tile_height: float, max_width: float = inf) -> "Tuning":
        """This tuning for tiles of that height. `max_width` bounds the hero's default width."""
        tuning = Tuning(**self.given)
        tuning._fill(tile_height / TILE)
        if "width" not in self.given:
            object.__setattr__(tuning, "width", min(tuning.width, max_width))
        return tuning

    def _fill(self, scale: float) -> None:
        for name, spec in SETTINGS.items():
            if name in self.given:
                value = self.given[name]
            elif spec.follows and spec.follows[0] in self.given:
                value = self.given[spec.follows[0]] * spec.follows[1]
            elif spec.unit.startswith("px"):
                value = max(spec.default * scale, spec.low)
            else:
                value = spec.default
            object.__setattr__(self, name.replace(".", "_"), value)


def _setting_name(name: str) -> str:
    technique, _, rest = name.partition("_")
    return f"{technique}.{rest}" if technique in TECHNIQUES and rest else name


SETTINGS: dict[str, Tunable] = {
    _setting_name(each.name): each.metadata[""] for each in fields(Tuning) if each.metadata
}


def _checked(name: str, value: object) -> tuple[str, float]:
    name = _setting_name(name)
    if name not in SETTINGS:
        close = get_close_matches(name, SETTINGS, 1)
        advice = f"Did you mean {close[0]}?" if close else f"Settings are {', '.join(SETTINGS)}"
        raise SettingError(f"unknown setting {quoted(name)}. {advice}")
    spec = SETTINGS[name]
    number = number_in(name, value, spec.low, spec.high)
    if spec.unit == "ticks" and number != int(number):
        raise SettingError(f"{name} must be a whole number of ticks, not {number!r}")
    if spec.unit == SWITCH and number != int(number):
        raise SettingError(f"{name} must be 0 or 1, not {number!r}")
    return name, int(number) if spec.unit in ("ticks", SWITCH) else number
