"""cardgen: one card database in, everything needed to play out.

The names in `__all__` are the whole Python API. Every submodule is internal.
"""

# Importing the API binds the subpackage `load` here first, and the function then takes its name.
from cardgen.api import Card, Project, Result, build, check, load
from cardgen.diagnostics import Diagnostic
from cardgen.version import __version__

__all__ = ["Card", "Diagnostic", "Project", "Result", "__version__", "build", "check", "load"]
