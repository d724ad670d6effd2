"""Names at a table: any script, kept as typed."""

import itertools
import random
import unicodedata

from levata.server.refusal import Refusal

BOT_NAMES = ("Ileana", "Toader", "Floarea", "Costache", "Veta", "Ghiță", "Safta", "Năstase")

# Controls, halves of a character and line breaks; and marks that turn the text around them.
BARRED_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
BARRED_DIRECTIONS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def check_name(typed: str, longest: int) -> str:
    name = typed.strip()
    categories = {unicodedata.category(letter) for letter in name}
    if (
        len(name) > longest
        or categories <= {"Cf", "Zs", "Mn"}
        or categories & BARRED_CATEGORIES
        or any(unicodedata.bidirectional(letter) in BARRED_DIRECTIONS for letter in name)
    ):
        detail = f"A name is 1 to {longest} characters on one line, with no control characters."
        raise Refusal(422, "bad_name", detail, limit=longest)
    return name


def distinct(name: str, taken: set[str]) -> str:
    """The name, numbered if someone at the table has it already."""
    numbered = itertools.chain([name], (f"{name} {number}" for number in itertools.count(2)))
    return next(one for one in numbered if one not in taken)


def bot_names(taken: set[str]) -> list[str]:
    free = [name for name in BOT_NAMES if name not in taken]
    return random.sample(free, len(free))
