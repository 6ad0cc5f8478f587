"""Starting a worker: another Python process, for work that the window must not wait for."""

import subprocess
import sys


def start_worker(module: str, function: str, *flags: bool) -> "subprocess.Popen[bytes]":
    """Call a module's function in a new process, with pipes for its input and its output."""
    # The path is set before any import, since the working folder may hold a stranger's files.
    program = (
        "import sys; sys.path[:] = sys.argv[1:]; "
        f"from {module} import {function}; {function}(*{flags})"
    )
    command, pipe = [sys.executable, "-c", program, *sys.path], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, start_new_session=True)
