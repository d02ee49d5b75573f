"""Limits on work, because a few lines that repeat one another can ask for any amount of it."""

from cardgen.diagnostics.report import Where

_SPLIT = "If this is a real game, split it into several projects."
_NOWHERE = Where("")


class LimitError(Exception):
    """The input is past a limit, so going on would only cost time and memory."""

    def __init__(self, where: Where, message: str, hint: str = _SPLIT) -> None:
        super().__init__(message)
        self.where = where
        self.message = message
        self.hint = hint


class Budget:
    """Counts work against a limit. *what* names the unit in the error's message."""

    def __init__(self, limit: int, what: str = "steps") -> None:
        self.limit = self.left = limit
        self.what = what

    def spend(self, amount: int, where: Where = _NOWHERE) -> None:
        """Raise LimitError past the limit. Omit *where* if the code that catches it knows best."""
        self.left -= amount
        if self.left < 0:
            raise LimitError(where, f"there are more than {self.limit:,} {self.what}")

    def renew(self) -> None:
        self.left = self.limit
