"""When a sheet is refused: would it be right under another preset or schedule?"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from levata.rules import PRESETS, LevataError, Rules
from levata.sheets.errors import BadSheet
from levata.sheets.reckoning import reckon
from levata.sheets.rows import Table


def with_other_rules(error: LevataError, table: Table, given: Rules) -> LevataError:
    """The same refusal, saying which rules the sheet fits, if any do. It never switches to them."""
    params = {**error.params, "players": len(table.players)}
    for rules, what in _candidates(table, given):
        try:
            reckon(table, rules, ended=False)
        except LevataError:
            continue
        message = f"{error} The sheet fits {what}."
        return BadSheet(error.code, message, **params, fits=rules.to_json())
    return BadSheet(error.code, str(error), **params)


def _candidates(table: Table, given: Rules) -> Iterator[tuple[Rules, str]]:
    """Other rules and their names, the nearest to the given ones first."""
    presets = {"": given} | {
        f"the preset {name}": replace(
            given,
            streaks=preset.streaks,
            one_card_streaks=preset.one_card_streaks,
            zero_wins=preset.zero_wins,
        )
        for name, preset in PRESETS.items()
    }
    schedules: dict[str, object] = {"": given.schedule}
    schedules |= {f"the schedule {name}": name for name in ("1-8-1", "8-1-8")}
    schedules["a schedule of its own"] = [row.cards for row in table.rows]
    scorings = {"": given.scoring} | {f"{name} scoring": name for name in ("linear", "triangular")}
    tried = {given}
    for scoring, schedule, preset in product(scorings, schedules, presets):
        changes = {"schedule": schedules[schedule], "scoring": scorings[scoring]}
        try:
            rules = Rules.parse(presets[preset].to_json() | changes)
        except LevataError:
            continue
        if rules not in tried:
            tried.add(rules)
            yield rules, " with ".join(filter(None, (preset, schedule, scoring)))
