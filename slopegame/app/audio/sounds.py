"""Which sound goes with each event. They are from Kenney's CC0 set, which arcade ships."""

from collections.abc import Iterable, Sequence
from functools import cache
from weakref import finalize

import arcade
import miniaudio

from slopegame.app.audio.output import RATE, Mixer, Speaker
from slopegame.game.world import World

SOUNDS = {  # event: file, volume
    "jump": ("jump1", 0.35),
    "land": ("hit3", 0.12),
    "ceiling": ("hit2", 0.2),
    "die": ("fall3", 0.45),
    "coin": ("coin1", 0.3),
    "throw": ("jump3", 0.2),
    "explode": ("explosion2", 0.45),
    "stomp": ("hit5", 0.4),
    "gem": ("secret2", 0.45),
    "spring": ("phaseJump1", 0.35),
    "checkpoint": ("upgrade4", 0.35),
    "drop": ("fall1", 0.15),
    "wall": ("hit4", 0.08),
    "goal": ("upgrade1", 0.5),
    "slide": ("fall2", 0.12),
    "climb": ("hit1", 0.05),
    "rumble": ("rockHit2", 0.45),
    "menu-move": ("hit4", 0.12),
    "menu-choose": ("coin2", 0.22),
    "menu-back": ("jump2", 0.15),
    "menu-refuse": ("error2", 0.2),
    "record": ("secret4", 0.45),
    "ending": ("upgrade5", 0.5),
}


class Sounds:
    """Plays the sounds of events, through a mixer and a speaker of its own."""

    def __init__(self) -> None:
        self.mixer = Mixer()
        finalize(self, Speaker(self.mixer).close)  # when this is dropped, or the program ends
        self._sounds = {event: (_clip(name), volume) for event, (name, volume) in SOUNDS.items()}

    def play(self, events: Iterable[str]) -> None:
        """Start the sound of each event that has one. This never waits for the device."""
        for event in events:
            if event in self._sounds and self.mixer.volume:
                clip, volume = self._sounds[event]
                self.mixer.add(map(volume.__mul__, clip))


@cache
def _clip(name: str) -> Sequence[float]:
    data = arcade.resources.resolve(f":resources:sounds/{name}.wav").read_bytes()
    samples: Sequence[float] = miniaudio.decode(
        data, miniaudio.SampleFormat.FLOAT32, nchannels=1, sample_rate=RATE
    ).samples
    return samples


_RUNG = 14  # ticks
_EARSHOT = 16  # tiles
_QUIET = 30  # ticks for which a cause must have stopped before it sounds again


class SoundCues:
    """Finds sounds for what lasts many ticks and so has no event: slides, climbs and boulders."""

    def __init__(self) -> None:
        self._last: dict[str, int] = {}  # the tick on which each was last going on

    def after(self, world: World) -> list[str]:
        """The names of the sounds to start. Call this after each tick."""
        hero, going = world.hero, []
        if hero.grounded and hero.can_launch:
            going.append("slide")
        reach = _EARSHOT * world.level.grid.tile_height
        if any(
            abs(each.x - hero.x) + abs(each.y - hero.y) < reach
            for each in world.current.actors
            if world.actor_system.is_crushing(each)
        ):
            going.append("rumble")
        cues = [c for c in going if not 0 < world.tick - self._last.get(c, -_QUIET) < _QUIET]
        self._last |= dict.fromkeys(going, world.tick)
        if hero.climbing and hero.vy and world.tick % _RUNG == 0:
            cues.append("climb")
        return cues
