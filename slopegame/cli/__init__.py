"""The command line: its entry point, its shared options and output, and the commands."""

import signal

# The exit statuses, which docs/commands.md lists.
CHECK_FAILED = 1
BAD_INPUT = 2
OUR_FAULT = 70
INTERRUPTED = 128 + signal.SIGINT
PIPE_CLOSED = 128 + 13  # SIGPIPE, which Windows has no name for
