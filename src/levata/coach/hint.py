"""A hint: the figures for each legal move, and a plain fact about the best."""

from dataclasses import dataclass

from levata.coach.advice import Advice, advise
from levata.coach.facts import Fact, fact_for
from levata.rules import View


@dataclass(frozen=True)
class Hint(Advice):
    fact: Fact | None


def hint(view: View) -> Hint:
    advice = advise(view)
    return Hint(advice.prospects, advice.best, advice.aim, fact_for(view, advice.best, advice.aim))
