"""The supported Pythons that this computer has."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

VERSIONS = ("3.10", "3.11", "3.12", "3.13")


def python_of(version):
    """That version's interpreter, from the PATH or pyenv. The test is skipped if there is none."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    for path in (shutil.which(f"python{version}"), *pyenv.glob(f"versions/{version}.*/bin/python")):
        if (
            path
            and not subprocess.run([path, "-c", "import ensurepip"], capture_output=True).returncode
        ):
            return path
    return pytest.skip(f"Python {version} is not installed")
