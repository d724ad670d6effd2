"""From a text file's bytes to lines of cells, whatever its encoding and separator."""

import codecs
import csv
import re
from collections.abc import Iterable
from dataclasses import dataclass

from levata.sheets import cells
from levata.sheets.errors import BadSheet

# A full game of six has about 600 cells.
MAX_CELLS = 5000
MAX_CELL_LENGTH = 2000
MAX_LINES = 20_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_RULED = re.compile(r"[\s\-=_+*~:|`–—\u2500-\u257f]*")
_BARS = str.maketrans(dict.fromkeys("│┃║｜", "|"))


@dataclass(frozen=True)
class Line:
    number: int
    cells: tuple[str, ...]
    raw: str = ""

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def figures(self) -> int:
        return sum(map(cells.is_figure, self.filled))


def gather(lines: Iterable[Line]) -> list[Line]:
    """The lines that say something, trimmed: no empty rows and no ruled lines."""
    kept, count = [], 0
    for line in lines:
        texts = [cell.strip().strip("\u200b\ufeff") for cell in line.cells]
        if _RULED.fullmatch("".join(texts)):
            continue
        while not texts[-1]:
            texts.pop()
        count += len(texts)
        if count > MAX_CELLS or max(map(len, texts)) > MAX_CELL_LENGTH:
            raise too_much_text()
        kept.append(Line(line.number, tuple(texts), line.raw))
    return kept


def too_much_text() -> BadSheet:
    return BadSheet(
        "sheet_too_long",
        f"This is too long for a score sheet: the limits are {MAX_CELLS} cells, "
        f"and {MAX_CELL_LENGTH} characters in a cell.",
    )


def decode(data: bytes) -> str:
    text = _decoded(data).replace("\ufeff", "").rstrip("\x00\x1a")
    if "\x00" in text:
        raise BadSheet("sheet_format", "This is not a text, CSV, xlsx or JSON file.")
    return text


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if data.rstrip(b"\x00").count(0) > len(data) / 4:
        little = data[1::2].count(0) > data[::2].count(0)
        return data.decode("utf-16-le" if little else "utf-16-be", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # What Romanian Windows saves. Its Romanian letters are also those of ISO 8859-2 and -16.
        return data.decode("cp1250", "replace")


def text_lines(text: str) -> list[Line]:
    """Splits on the separator that gives the most rows of figures."""
    raws = re.split(r"\r\n?|\n", text.translate(_BARS).rstrip())
    if len(raws) > MAX_LINES:
        raise too_much_text()
    grids = [gather(_split(raws, separator)) for separator in "\t;,|"]
    best = max(grids, key=_fit)
    if _fit(best)[0]:
        return best
    spaced = gather(Line(number, _words(raw), raw) for number, raw in enumerate(raws, 1))
    return spaced if _fit(spaced)[0] and all(len(x.filled) < 4 for x in best[-1:]) else best


def _fit(grid: list[Line]) -> tuple[int, int]:
    """How many rows of figures there are, and how wide the widest line is."""
    lines = [line for line in grid if "{" not in line.raw]  # JSON rules have commas of their own.
    widest = max((len(line.filled) for line in lines), default=0)
    return sum(line.figures >= 4 for line in lines), widest


def _split(raws: list[str], separator: str) -> Iterable[Line]:
    reader = csv.reader((raw + "\n" for raw in raws), delimiter=separator, skipinitialspace=True)
    start = 0
    try:
        for row in reader:
            spanned = raws[start : reader.line_num]
            if len(spanned) > 1 and "".join(spanned).count('"') % 2:
                # A quote that never closes is only a character; it must not swallow the deals.
                for number, raw in enumerate(spanned, start + 1):
                    yield Line(number, tuple(raw.split(separator)), raw)
            else:
                yield Line(start + 1, tuple(row), raws[start])
            start = reader.line_num
    except csv.Error as error:
        raise too_much_text() from error


def _words(raw: str) -> tuple[str, ...]:
    """The cells of a line that is laid out with spaces alone."""
    text = re.sub(r"(?<=\d) ?/ *", "/", raw.strip())
    spread = re.split(r"\s{2,}", text)
    if len(spread) >= 3 and not text[0].isdigit():
        return tuple(spread)
    words: list[str] = []
    for word in text.split():
        if words and cells.role(word) and not cells.role(words[-1]):
            words[-1] += f" {word}"
        else:
            words.append(word)
    return tuple(words)
