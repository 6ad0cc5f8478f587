"""A virtual screen with a window manager, and the game on it, worked by real keys."""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from PIL import ImageGrab

PATIENCE = 60  # seconds; only a failing test waits so long


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


class Desktop(ExitStack):
    def __init__(self, folder, environment):
        super().__init__()
        self.folder, self.environment = folder, dict(environment)

    def start(self, window_manager=True, size="1400x900"):
        read, write = os.pipe()
        screen = ["-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
        self._spawn("Xvfb", "-displayfd", str(write), *screen, pass_fds=[write])
        os.close(write)
        with os.fdopen(read) as number:
            self.environment["DISPLAY"] = f":{number.readline().strip()}"
        self._focus = "getactivewindow" if window_manager else "getwindowfocus"
        if window_manager:
            self._spawn("openbox", stdout=subprocess.DEVNULL)
            wait_until(lambda: self.xdotool("get_num_desktops"), "the window manager")

    def play(self, *arguments, before=""):
        """`before` is Python to run first."""
        program = f"{before}\nimport runpy; runpy.run_module('slopegame', run_name='__main__')"
        self.game = self._spawn(
            sys.executable, "-c", program, *arguments, stderr=subprocess.PIPE, text=True
        )

        def shown():
            assert self.game.poll() is None, self.game.stderr.read()
            return self.xdotool("search", "--onlyvisible", "--name", "^slopegame$")

        self.window = wait_until(shown, "the window")
        wait_until(lambda: self.xdotool(self._focus) == self.window, "the focus")

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        done = subprocess.run(command, env=self.environment, capture_output=True, text=True)
        return done.stdout.strip()

    def drop(self, text, *types):
        """Drag something onto the game's window. Returns "taken" or "refused"."""
        command = [sys.executable, Path(__file__).with_name("drag_source.py"), self.window]
        options = {"env": self.environment, "timeout": PATIENCE, "text": True}
        return subprocess.check_output([*command, text, *types], **options).strip()

    def trace(self):
        path = self.folder / "trace"
        lines = path.read_text().split("\n")[:-1] if path.exists() else []
        return [json.loads(line) for line in lines]

    def screenshot(self):
        return ImageGrab.grab(xdisplay=self.environment["DISPLAY"])

    def pixels_of(self, colour):
        return sum(n for n, each in self.screenshot().getcolors(2**24) if each == colour[:3])

    def _spawn(self, *command, **options):
        options.setdefault("stderr", subprocess.DEVNULL)
        process = subprocess.Popen(command, cwd=self.folder, env=self.environment, **options)
        self.enter_context(process)
        self.callback(process.terminate)
        return process
