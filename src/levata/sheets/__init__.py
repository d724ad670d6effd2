"""Reading and writing score sheets as people type them."""

from levata.sheets.errors import BadSheet
from levata.sheets.reading import MAX_BYTES, Reading, read
from levata.sheets.writing import to_csv, to_paper, to_xlsx

__all__ = ["MAX_BYTES", "BadSheet", "Reading", "read", "to_csv", "to_paper", "to_xlsx"]
