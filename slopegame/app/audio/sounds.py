"""What the game asks to hear: the sound of each event, the ambience and the music."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from weakref import finalize

import arcade
import miniaudio

from slopegame.app.audio.ambience import ambience_of
from slopegame.app.audio.cues import COIN_SCALE, CoinRun, SoundCues
from slopegame.app.audio.mixer import RATE, Mixer
from slopegame.app.audio.output import Speaker
from slopegame.bundled import RESOURCES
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
    "boost": ("upgrade3", 0.25),
    "checkpoint": ("upgrade4", 0.35),
    "drop": ("fall1", 0.15),
    "wall": ("hit4", 0.08),
    "goal": ("upgrade1", 0.5),
    "slide": ("fall2", 0.12),
    "climb": ("hit1", 0.05),
    "rumble": ("rockHit2", 0.45),
    "chime": ("chime", 0.22),
    "menu-move": ("hit4", 0.12),
    "menu-choose": ("coin2", 0.22),
    "menu-back": ("jump2", 0.15),
    "menu-refuse": ("error2", 0.2),
    "record": ("secret4", 0.45),
    "ending": ("upgrade5", 0.5),
}


class Sounds:
    """Plays through a mixer and a speaker of its own. No method waits for the device."""

    def __init__(self) -> None:
        self.mixer = Mixer()
        finalize(self, Speaker(self.mixer).close)  # when this is dropped, or the program ends
        self._sounds = {event: (_clip(name), volume) for event, (name, volume) in SOUNDS.items()}
        name, volume = SOUNDS["coin"]
        self._coins = {step: (_clip(name, step), volume) for step in COIN_SCALE}
        self._cues, self._coin_run = SoundCues(), CoinRun()

    def play(self, events: Iterable[str]) -> None:
        """Start the sound of each event that has one."""
        for event in events:
            if event in self._sounds:
                self._start(*self._sounds[event])

    def follow(self, world: World) -> None:
        """Sound a world's last tick. The wind and the hiss stop once this is no longer called."""
        self.play([*(e for e in world.hero.events if e != "coin"), *self._cues.after(world)])
        if (step := self._coin_run.after(world)) is not None:
            self._start(*self._coins[step])
        self.mixer.ambience.ask(ambience_of(world))

    def play_music(self, name: str) -> None:
        """Fade to the piece of a theme, or to `title`. If that is playing, it carries on."""
        self.mixer.music.ask({RESOURCES / "music" / f"{name}.ogg": 1.0})

    def _start(self, clip: Sequence[float], volume: float) -> None:
        if self.mixer.volume:
            self.mixer.add(map(volume.__mul__, clip))


def path_of(name: str) -> Path:
    """The file of a sound: the game's own, or else one of Kenney's CC0 set, which arcade ships."""
    own = RESOURCES / "sounds" / f"{name}.wav"
    return own if own.exists() else arcade.resources.resolve(f":resources:sounds/{name}.wav")


@cache
def _clip(name: str, semitones: float = 0) -> Sequence[float]:
    rate = round(RATE / 2 ** (semitones / 12))  # played at `RATE`, it is that much higher
    samples: Sequence[float] = miniaudio.decode(
        path_of(name).read_bytes(), miniaudio.SampleFormat.FLOAT32, nchannels=1, sample_rate=rate
    ).samples
    return samples
