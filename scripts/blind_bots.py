"""Play levels blind, by holding the way to the goal, and print each bot's time and medal."""

import argparse
import sys
from itertools import product
from typing import NamedTuple

from slopegame import Keys, SlopeGameError, World
from slopegame.bundled import MAPS
from slopegame.campaign.levels import Campaign, Entry
from slopegame.game.triggers import GOAL


class Bot(NamedTuple):
    """A player who never looks."""

    down: bool
    period: int  # ticks from one jump to the next, or 0 for none

    def __str__(self):
        jumps = f"jumps every {self.period} ticks" if self.period else "never jumps"
        return f"{'slides' if self.down else 'runs'}, and {jumps}"

    def race(self, entry, medal):
        """The ticks that it takes to win a level, or None if it misses that medal.

        It gives up once it has gone no further for all the time that the medal has to spare.
        """
        world, limit = World(entry.level), getattr(entry.medals, medal)
        goal = next(trigger for trigger in entry.level.triggers if trigger.kind is GOAL)
        side, spare = 1 if goal.left > world.hero.x else -1, limit - len(entry.fastest.keys)
        going = Keys(left=side < 0, right=side > 0, down=self.down)
        jumping, furthest, since = going._replace(jump=True), side * world.hero.x, 0
        while not world.won and world.tick < min(limit, since + spare):
            jumps = self.period and world.tick % self.period < 0.6 * self.period
            if (x := side * world.step(jumping if jumps else going).x) > furthest:
                furthest, since = x, world.tick
        return world.tick if world.won else None


BOTS = [Bot(*each) for each in product((False, True), (0, 25, 45, 70, 100))]


def barred_medal(entry):
    """The least medal that no bot may win on a level."""
    if entry.bonus or entry.world > 3:
        return "bronze"
    return "gold" if entry.world == 1 else "silver"


def report(entry):
    """Print how each bot does, and say whether all of them miss the barred medal."""
    barred, times = barred_medal(entry) if entry.world else "gold", entry.medals
    medals = ", ".join(f"{name} {ticks / 60:g} s" for name, ticks in times._asdict().items())
    print(f"{entry.name}: {medals}; no bot may win {barred}")
    results = {bot: bot.race(entry, "bronze") for bot in BOTS}
    for bot, ticks in results.items():
        print(f"  {bot}: {f'{ticks / 60:.1f} s, {times.won_by(ticks)}' if ticks else 'no medal'}")
    return all(not ticks or ticks > getattr(times, barred) for ticks in results.values())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", help="levels in maps/, with their fast routes made")
    listed = {entry.name: entry for entry in Campaign().numbered}
    try:
        passed = [
            report(listed.get(name) or Entry(name, MAPS / f"{name}.txt", number="new"))
            for name in parser.parse_args().names
        ]
    except SlopeGameError as error:
        sys.exit(str(error))
    sys.exit(0 if all(passed) else 1)
