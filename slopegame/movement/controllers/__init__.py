"""The controllers, by name: `modern`, and five published techniques, ported faults and all."""

from typing import Any

from slopegame.errors import SettingError, quoted
from slopegame.movement.controller import Controller
from slopegame.movement.controllers.classic import Classic
from slopegame.movement.controllers.modern import Modern
from slopegame.movement.controllers.pixel import Pixel
from slopegame.movement.controllers.scan import Scan
from slopegame.movement.controllers.segment import Segment
from slopegame.movement.controllers.sweep import Sweep

_ALL: tuple[type[Controller[Any]], ...] = (Modern, Classic, Sweep, Scan, Pixel, Segment)
CONTROLLERS = {controller.name: controller for controller in _ALL}


def controller_named(name: str) -> type[Controller[Any]]:
    if not isinstance(name, str) or name not in CONTROLLERS:
        known = ", ".join(CONTROLLERS)
        raise SettingError(f"unknown controller {quoted(str(name))}. Controllers are {known}")
    return CONTROLLERS[name]
