"""The instruments. Each gives the samples of one note, from its Hz and the seconds it is held."""

import numpy as np

from scripts.synth.signals import envelope, harmonics, noise, phase, struck, times


def flute(hertz, seconds):
    t = times(seconds + 0.07)
    tone = harmonics(phase(t, hertz, 0.16), hertz, lambda n: n**-2.1, most=7)
    breath = noise(t, hertz, 3 * hertz) * (0.012 + 0.06 * np.exp(-t / 0.03))
    return (tone + breath) * (0.75 + 0.25 * np.exp(-t / 0.2)) * envelope(t, 0.025, 0.1)


def square(hertz, seconds):
    """A games console's lead, with its edge taken off."""
    t = times(seconds + 0.03)
    tone = harmonics(phase(t, hertz, 0.2), hertz, lambda n: n % 2 / n * np.exp(-n * hertz / 4500))
    return tone * (0.6 + 0.4 * np.exp(-t / 0.12)) * envelope(t, 0.006, 0.06)


def reed(hertz, seconds):
    """A nasal pipe, which scoops up to each note."""
    t = times(seconds + 0.04)
    angle = phase(t, hertz * (1 - 0.035 * np.exp(-t / 0.025)), 0.25)

    def strength(n):
        return (1 + 1.5 * np.exp(-(((n * hertz - 1400) / 600) ** 2))) * n**-1.5

    return harmonics(angle, hertz, strength, most=12) * envelope(t, 0.02, 0.07)


def brass(hertz, seconds):
    """Two sawtooths, through a filter that opens as the note begins."""
    t = times(seconds + 0.04)
    cutoff = 700 + (1700 + 1800 * np.exp(-t / 0.18)) * (1 - np.exp(-t / 0.025))
    tone = sum(
        share * harmonics(phase(t, f, 0.12), f, lambda n: np.exp(-n * hertz / cutoff) / n)
        for f, share in ((hertz, 1), (hertz * 1.005, 0.45))
    )
    return tone * envelope(t, 0.012, 0.08)


def strings(hertz, seconds):
    """Three soft sawtooths, a little out of tune with each other."""
    t = times(seconds + 0.3)
    tone = sum(
        share * harmonics(phase(t, f) + f, f, lambda n: np.exp(-n * hertz / 2200) / n, most=14)
        for f, share in ((hertz * 0.9965, 0.5), (hertz, 1), (hertz * 1.0042, 0.5))
    )
    return tone * envelope(t, 0.18, 0.4)


def _plucked(place, decay, ring):
    """A string that is plucked `place` of the way along. Its high harmonics die first."""

    def play(hertz, seconds):
        t = times(seconds + ring)

        def strength(n):
            return np.sin(np.pi * n * place) * n**-1.3 * np.exp(-t * (0.6 + 0.4 * n) / decay)

        return harmonics(phase(t, hertz), hertz, strength) * envelope(t, 0.002, ring)

    return play


def marimba(hertz, _):
    t, modes = times(0.7), ((1, 1, 0.2), (4, 0.35, 0.045), (9.9, 0.1, 0.012))
    return struck(t, hertz, modes) * envelope(t, 0.002, 0.2)


def celesta(hertz, seconds):
    """Small bells. They are damped as a note ends, or it would clash with the next."""
    t = times(seconds + 0.3)
    modes = (1, 1, 0.7), (2, 0.2, 0.35), (4, 0.15, 0.12), (6.27, 0.05, 0.04)
    return struck(t, hertz, modes) * envelope(t, 0.002, 0.3)


def electric_piano(hertz, seconds):
    t = times(seconds + 0.15)
    angle = phase(t, hertz)
    tone = np.sin(angle + (0.5 + 1.2 * np.exp(-t / 0.25)) * np.sin(angle))
    return tone * np.exp(-t / 1.1) * envelope(t, 0.004, 0.18)


def bass(hertz, seconds):
    """Round, with enough harmonics to be heard on a laptop."""
    t = times(seconds + 0.02)
    tone = harmonics(phase(t, hertz), hertz, lambda n: n**-1.3 * np.exp(-t * n / 1.4), most=9)
    return tone * envelope(t, 0.006, 0.06)


def synth_bass(hertz, seconds):
    """A sawtooth, through a filter that closes."""
    t = times(seconds + 0.01)
    cutoff = 350 + 1600 * np.exp(-t / 0.07)
    tone = harmonics(phase(t, hertz), hertz, lambda n: np.exp(-n * hertz / cutoff) / n, most=32)
    return tone * envelope(t, 0.004, 0.04)


INSTRUMENTS = {
    "flute": flute,
    "square": square,
    "reed": reed,
    "brass": brass,
    "strings": strings,
    "guitar": _plucked(0.18, decay=0.5, ring=0.08),
    "harp": _plucked(0.35, decay=0.6, ring=0.7),
    "oud": _plucked(0.08, decay=0.45, ring=0.2),
    "marimba": marimba,
    "celesta": celesta,
    "electric_piano": electric_piano,
    "bass": bass,
    "synth_bass": synth_bass,
}


def _drum(decay, skin=None, rattle=None, attack=0.001):
    """A drum. `skin` is the Hz that its pitch falls from and to; `rattle` a band and a strength."""

    def play():
        t = times(6 * decay)
        sound = np.zeros_like(t)
        if skin:
            sound += np.sin(phase(t, skin[1] + (skin[0] - skin[1]) * np.exp(-t / 0.02)))
        if rattle:
            sound += rattle[2] * noise(t, *rattle[:2], order=3)
        return sound * np.exp(-t / decay) * envelope(t, attack, decay)

    return play


def sleigh_bells():
    t, dice = times(0.3), np.random.default_rng(0)
    bells = struck(t, 1, [(dice.uniform(4500, 9500), 1, 0.06) for _ in range(24)])
    return bells * (1 + 0.5 * np.sin(2 * np.pi * 45 * t)) * envelope(t, 0.008, 0.1)


DRUMS = {  # each gives the samples of one stroke
    "kick": _drum(0.07, skin=(170, 52)),
    "snare": _drum(0.05, skin=(260, 185), rattle=(900, 7000, 0.6)),
    "brush": _drum(0.06, rattle=(1200, 6000, 1), attack=0.008),
    "rim": _drum(0.012, skin=(900, 780), rattle=(1500, 4000, 0.3)),
    "hat": _drum(0.018, rattle=(6500, 12000, 1)),
    "shaker": _drum(0.025, rattle=(4500, 9000, 1), attack=0.014),
    "cymbal": _drum(0.45, rattle=(3500, 10000, 1)),
    "tom": _drum(0.1, skin=(190, 110), rattle=(200, 1200, 0.08)),
    "conga": _drum(0.055, skin=(250, 220), rattle=(400, 2000, 0.06)),
    "dum": _drum(0.13, skin=(130, 82)),
    "tek": _drum(0.022, skin=(760, 660), rattle=(1800, 6000, 0.45)),
    "tick": _drum(0.011, skin=(1800, 1760), rattle=(2500, 6000, 0.15)),
    "tock": _drum(0.016, skin=(900, 880), rattle=(1200, 3000, 0.15)),
    "sleigh_bells": sleigh_bells,
}
