"""The exit statuses of every command."""

OK = 0
FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130
CLOSED_PIPE = 141  # as a shell reports any other program whose reader has gone


class UsageError(Exception):
    """Bad arguments or unreadable input. The message is printed, with no traceback."""
