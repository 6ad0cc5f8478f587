"""Gamepads that aren't in pyglet's database, through pyglet's own code for Linux's devices."""

import json
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they are Linux's devices")

# pyglet's gamepads can't be imported off screen, so this runs in a process of its own.
PADS = """
import json, pathlib, sys, warnings
import pyglet
pyglet.options.shadow_window = False
from pyglet.event import EventDispatcher
from pyglet.input.base import Device
from pyglet.input.linux import evdev
from slopegame.app.input.gamepads import Gamepads

class Pad(Device):
    def __init__(self, name, guid, axes):
        super().__init__(None, name)
        self.id_vendor, self.ff_types = hex(int(guid[10:12] + guid[8:10], 16)), []
        self.get_guid, self.controls = lambda: guid, []
        for code in (*axes, 0x130, 0x131, 0x133, 0x134):
            is_axis = code < 0x100
            control = evdev.EvdevButton(None)
            if is_axis:
                control = evdev.EvdevAbsoluteAxis(None, 0, 1023, evdev.abs_raw_names[code])
            control.event_type, control.event_code = 3 if is_axis else 1, code
            self.controls.append(control)

    def get_controls(self):
        return self.controls

class Manager(EventDispatcher):
    event_types = ("on_connect", "on_disconnect")
    pads = []
    get_controllers = lambda self: self.pads

def pressed(name, guid, axes, codes):
    Manager.pads = [evdev._create_controller(pad := Pad(name, guid, axes))]
    gamepads = Gamepads(Manager)
    gamepads.take(3)
    for code in codes:
        next(each for each in pad.controls if each.event_code == code).value = 1023
    return [name for name, down in gamepads.take(0)]
"""
USB, BLUETOOTH = (0, 1, 2, 3, 4, 5), (0, 1, 2, 5, 9, 10)  # the axes
DEVICES = """\
N: Name="Keyboard"
H: Handlers=sysrq kbd event0
B: KEY=ffffffffffffffff 0 0 0 fffffffffffffffe

N: Name="Retro Pad"
H: Handlers=event5 js0
B: KEY=fff00000000 0 0 0 0

N: Name="Locked Pad"
H: Handlers=event6 js1
B: KEY=7cdb000000000000 0 0 0 0

N: Name="Good Pad"
H: Handlers=event7 js2
B: KEY=7cdb000000000000 0 0 0 0
"""


@pytest.fixture
def result_of(slopegame):
    def run(program):
        done = slopegame(before=f"{PADS}\n{program}\nprint(json.dumps(result)); sys.exit()")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run


def test_x_and_y_and_the_triggers_are_where_they_are_written(result_of):
    pads = [
        ("Microsoft Xbox Series S|X Controller", "030000005e040000120b000009050000", USB),
        ("Xbox Wireless Controller", "050000005e040000130b000017050000", BLUETOOTH),
        ("Generic X-Box pad", "03000000efbe00000100000000010000", USB),
        ("A pad that follows the kernel", "03000000efbe00000200000000010000", USB),
    ]
    codes = (0x130, 0x133, 0x134, 2)
    result = result_of(
        f"result = [pressed(*pad, {codes}) for pad in {pads}] + [pressed(*{pads[1]}, (10, 9, 5))]"
    )
    assert result == [
        ["a", "x", "y", "lefttrigger"],
        ["a", "x", "y"],  # that axis is its right stick
        ["a", "x", "y", "lefttrigger"],
        ["a", "y", "x", "lefttrigger"],
        ["lefttrigger", "righttrigger"],
    ]


def test_each_pad_that_is_dropped_is_named_once(result_of, tmp_path):
    (tmp_path / "devices").write_text(DEVICES)
    told = result_of("""
from slopegame.app.input import gamepad_quirks
gamepad_quirks.LINUX_DEVICES = pathlib.Path("devices")
def find():
    # This is how pyglet drops one on Windows and macOS.
    warnings.warn("Warning: Device(name=Odd Pad) (GUID: 0300beef) has no controller mappings. Up")
    Manager.pads = [evdev._create_controller(Pad("Good Pad", "03000000efbe" + 20 * "0", ()))]
    return Manager()
result = []
gamepads = Gamepads(find, lambda heading, detail: result.append(detail))
for _ in range(4):
    gamepads.take(3)
""")
    assert [each.split("'")[1] for each in told] == ["Odd Pad", "Locked Pad", "Retro Pad"]
    assert "0300beef" in told[0] and "/dev/input" in told[1] and "joystick" in told[2]
