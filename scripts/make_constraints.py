"""Remake constraints.txt: the newest versions of all that the project and its tests install.

Run it with Python 3.10. That is the oldest supported, so what pip chooses there suits the others.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def main():
    if sys.version_info[:2] != (3, 10):
        sys.exit("Run this with Python 3.10, as in: python3.10 scripts/make_constraints.py")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--dry-run", "--ignore-installed"]
    report = subprocess.check_output([*pip, "--report", "-", f"{ROOT}[dev]"])
    chosen = [each["metadata"] for each in json.loads(report)["install"]]
    pins = {re.sub(r"[-_.]+", "-", each["name"]).lower(): each["version"] for each in chosen}
    del pins["slopegame"]
    lines = [f"{name}=={version}\n" for name, version in sorted(pins.items())]
    (ROOT / "constraints.txt").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
