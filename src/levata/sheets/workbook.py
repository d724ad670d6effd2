"""Excel workbooks, as lines of cells and back."""

import io
import warnings
import zipfile
from collections.abc import Sequence

import openpyxl
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from levata.sheets.errors import BadSheet
from levata.sheets.grid import Line, gather

MAX_UNPACKED_BYTES = 4 * 1024 * 1024
MAX_TABS = 50
MAX_ROWS = 1000
MAX_COLUMNS = 100

# It warns of the styles and extensions that it drops, and only the values are wanted.
warnings.filterwarnings("ignore", module="openpyxl")


def workbook_tabs(data: bytes) -> list[tuple[str, list[Line]]]:
    """Each visible tab's title and lines. The tab that was open when it was saved comes first."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # zipfile never unpacks more than a member's declared size, so this sum is a bound.
            unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > MAX_UNPACKED_BYTES:
            raise BadSheet(
                "workbook_too_large",
                f"This workbook unpacks to more than {MAX_UNPACKED_BYTES >> 20} MB. "
                "Save the score sheet alone, or as CSV.",
                limit=MAX_UNPACKED_BYTES,
            )
        return _tabs(data)
    except BadSheet:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged part.
        raise BadSheet(
            "bad_workbook",
            "This is not an xlsx workbook, or it is damaged. Save it as xlsx or CSV.",
        ) from error


def _tabs(data: bytes) -> list[tuple[str, list[Line]]]:
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    visible = [tab for tab in book.worksheets if tab.sheet_state == "visible"]
    tabs = []
    for tab in sorted(visible, key=lambda tab: tab is not book.active)[:MAX_TABS]:
        rows = tab.iter_rows(1, MAX_ROWS, 1, MAX_COLUMNS, values_only=True)
        lines = (
            Line(number, tuple("" if value is None else str(value) for value in row))
            for number, row in enumerate(rows, 1)
            if any(value is not None for value in row)
        )
        tabs.append((tab.title, gather(lines)))
    return tabs


def to_workbook(above: Sequence[str], table: Sequence[Sequence[str | int]]) -> bytes:
    book = openpyxl.Workbook()
    tab = book.worksheets[0]
    tab.title = "Whist"
    for row in [*([line] for line in above), *table]:
        tab.append([None if value == "" else value for value in row])
    for column, cell in enumerate(tab[len(above) + 1], 1):
        cell.font = Font(bold=True)
        tab.column_dimensions[get_column_letter(column)].width = len(str(cell.value)) + 3
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()
