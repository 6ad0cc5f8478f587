"""Which objects the garbage collector passes over while the game runs."""

import subprocess
import sys

# It has a process of its own, since the tests spare their own older objects.
PROGRAM = """
import gc, weakref
from slopegame.app.garbage import older_objects_spared

class Loop:
    def __init__(self):
        self.itself = self

old = Loop()
with older_objects_spared():
    older, newer = weakref.ref(old), weakref.ref(Loop())
    del old
    gc.collect()
    print(bool(older()), bool(newer()))
gc.collect()
print(bool(older()))
"""


def test_older_objects_are_spared_only_for_a_while_and_newer_ones_never():
    printed = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True)
    assert printed.split() == ["True", "False", "False"]
