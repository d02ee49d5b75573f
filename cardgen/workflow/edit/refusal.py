"""The one way in which a change fails."""


class RefusedEdit(Exception):
    """Nothing was written. The message is for the user, and names a next step."""


class NeedsConsent(RefusedEdit):
    """The change would replace an expression, so the page asks first and then sends it again."""
