"""How a build tells of its progress. This one says nothing; the command line has its own."""


class Progress:
    def step(self, label: str, done: int, total: int) -> None:
        """*done* of *total* pieces of the work called *label* are finished."""

    def note(self, message: str) -> None:
        """Something worth knowing that is no fault."""
