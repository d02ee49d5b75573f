"""How much data cardgen takes. Each limit keeps a hostile file within seconds and 1 GB."""

from cardgen.diagnostics import Report, Where
from cardgen.diagnostics.budget import Budget, LimitError
from cardgen.diagnostics.codes import ERRORS

MAX_TEXT_BYTES = 32 * 2**20  # This limits each YAML, JSON, CSV or Markdown file.
MAX_UNPACKED_BYTES = 128 * 2**20  # This limits all workbooks together.
MAX_TAGS = 8_000_000  # A workbook's cell takes four to eight XML tags.
MAX_VALUES = 1_200_000  # This counts values and cells in all files, with aliases expanded.
MAX_FIELDS = 3_000_000  # This counts the fields of all cards, inherited ones included.
MAX_DATA_FILES = 1000
MAX_DATA_BYTES = 256 * 2**20  # This limits all data files together.
MAX_ROWS = 2**21  # A CSV file may have twice the rows that a spreadsheet can hold.
MAX_PROBLEMS = 10_000
MAX_COLUMNS = 500
MAX_DEPTH = 64  # This limits nested values, and chains of `like`.
MAX_DESIGNS = 100_000
MAX_COUNT = 10_000  # This limits the copies of one design.
MAX_COPIES = 250_000
MAX_LANGUAGES = 100  # Each is a whole build under `lang: all`.


def refuse_too_many_values(text: str, where: Where, budget: Budget) -> None:
    """Count the signs between YAML or JSON values, which is far quicker than parsing them."""
    if len(text) > budget.left:
        keys = text.count(": ") + text.count('":') - text.count('": ')
        if (values := max(keys, text.count("- "), text.count(","))) > budget.left:
            budget.spend(values, where)


def value_budget() -> Budget:
    return Budget(MAX_VALUES, "values")


class DataBudgets:
    """The budgets that the data files of one project share."""

    def __init__(self) -> None:
        self.values = value_budget()
        self.taken = value_budget()  # Several decks may read the same sheet.
        self.files = Budget(MAX_DATA_FILES, "data files")
        self.bytes = Budget(MAX_DATA_BYTES, "bytes in the data files")
        self.unpacked = Budget(MAX_UNPACKED_BYTES, "bytes in the workbooks once unpacked")
        self.tags = Budget(MAX_TAGS, "XML tags in the workbooks")


class BoundedReport(Report):
    """Stops the reading of a file once it has too many errors."""

    def __init__(self) -> None:
        super().__init__()
        self._problems: set[tuple[Where, str]] = set()

    def add(
        self,
        code: str,
        where: Where,
        message: str,
        hint: str | None = None,
        card: str | None = None,
    ) -> None:
        super().add(code, where, message[:1000], hint and hint[:1000], card)
        if code in ERRORS:
            self._problems.add((where, message[:1000]))
        if len(self._problems) > MAX_PROBLEMS or len(self.entries) > 30 * MAX_PROBLEMS:
            hint = "Mend those that are listed, and check again."
            raise LimitError(where, f"reading stops here, after {MAX_PROBLEMS:,} problems", hint)

    def copy_to(self, report: Report) -> None:
        report.entries += self.entries
        report.error_count += self.error_count
