"""Receives the progress of a build. This class ignores it; the command line shows it."""


class Progress:
    def step(self, label: str, done: int, total: int) -> None:
        """*done* of *total* pieces of the work called *label* are finished."""

    def note(self, message: str) -> None:
        """Show a message that is neither an error nor a warning."""
