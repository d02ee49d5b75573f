"""What every stage reports: faults as data, each with its place in the user's files."""

from cardgen.diagnostics.report import Diagnostic, Report, Where, WrongUsage, counted, did_you_mean

__all__ = ["Diagnostic", "Report", "Where", "WrongUsage", "counted", "did_you_mean"]
