"""A hint: the figures for each legal move, and a plain fact about the best."""

from dataclasses import dataclass

from levata.coach.advice import Advice, advise
from levata.coach.facts import Fact, fact_for
from levata.rules import View

PLAINLY_FEWER = 0.7


@dataclass(frozen=True)
class Hint(Advice):
    fact: Fact | None


def hint(view: View) -> Hint:
    advice = advise(view)
    return Hint(advice.prospects, advice.best, advice.aim, explain(view, advice))


def explain(view: View, advice: Advice) -> Fact | None:
    """Advice that goes against its own figures has to say so before anything else."""
    if advice.aim is not None:
        return Fact("steer", count=advice.aim)
    points = {prospect.move: prospect.points for prospect in advice.prospects}
    if max(points.values()) - points[advice.best] > PLAINLY_FEWER:
        return Fact("fewer_points")
    return fact_for(view, advice.best)
