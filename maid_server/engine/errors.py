"""The two errors that are meant for people rather than for the log."""


class Refusal(Exception):
    """A deed or command cannot be done, and nothing has changed. The message is for whoever tried."""


class MaidError(Exception):
    """An operator's or builder's mistake. The message names the cause, and is shown with no traceback."""
