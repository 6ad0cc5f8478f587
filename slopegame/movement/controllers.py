"""The controllers, by name."""

from typing import Any

from slopegame.errors import SettingError, quoted
from slopegame.movement.controller import Controller
from slopegame.movement.modern import Modern
from slopegame.movement.techniques.classic import Classic
from slopegame.movement.techniques.pixel import Pixel
from slopegame.movement.techniques.scan import Scan
from slopegame.movement.techniques.segment import Segment
from slopegame.movement.techniques.sweep import Sweep

_ALL: tuple[type[Controller[Any]], ...] = (Modern, Classic, Sweep, Scan, Pixel, Segment)
CONTROLLERS = {controller.name: controller for controller in _ALL}


def controller_named(name: str) -> type[Controller[Any]]:
    if not isinstance(name, str) or name not in CONTROLLERS:
        known = ", ".join(CONTROLLERS)
        raise SettingError(f"unknown controller {quoted(str(name))}. Controllers are {known}")
    return CONTROLLERS[name]
