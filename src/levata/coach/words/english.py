"""A reason in English: the idea, and then what it changes."""

from typing import assert_never

from levata.coach.facts import Contrast, Fact
from levata.coach.words.figures import decimal, listed, percent, token
from levata.rules import Move
from levata.rules.cards import SUIT_NAMES


def _count(number: int | None, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _amount(number: float, noun: str) -> str:
    return f"{decimal(number)} {noun}{'' if decimal(number) == '1' else 's'}"


def _move(move: Move) -> str:
    return f"a bid of {move}" if isinstance(move, int) else token(move)


def risk(contrast: Contrast) -> str:
    fails = "take too many" if contrast.risk == "over" else "fall short"
    start = f"With {_move(contrast.other)} you would {fails} {percent(contrast.other_chance)} of the time"
    if isinstance(contrast.move, int):
        return f"{start}; {_move(contrast.move)} is made {percent(contrast.made)} of the time."
    opposite = "fall short" if contrast.risk == "over" else "take too many"
    but = f", though you may {opposite}" if contrast.trade_off else ""
    return f"{start}; with {_move(contrast.move)}, {percent(contrast.chance)}{but}."


def gain(contrast: Contrast) -> str:
    best, other = _move(contrast.move), _move(contrast.other)
    return f"{best} scores you {_amount(contrast.points, 'point')} more than {other}, on average."


def _own_cost(contrast: Contrast) -> str:
    cost = _amount(-contrast.points, "point")
    return f" It costs you {cost}, but is worth it." if contrast.points <= -0.15 else ""


def idea(fact: Fact, contrast: Contrast) -> str:
    best, other, cards = _move(contrast.move), _move(contrast.other), listed(fact.cards, "and")
    suit, name, chance = SUIT_NAMES.get(fact.suit or ""), token(fact.seat), percent(fact.chance)
    one, count = len(fact.cards) == 1, fact.count or 0
    take = f"take {_amount(fact.tricks or 0, 'trick')} on average"
    take = f"takes a trick {percent(fact.tricks)} of the time" if one else take
    # The chance shown on the card is after the advised bid, which may not want its trick.
    at_best = f"Even if you try, it wins only {chance} of the time."
    match fact.kind:
        case "steer":
            tricks = _count(count, "trick") if count else "no tricks"
            bid = f"bid {contrast.move} and " if isinstance(contrast.move, int) else ""
            return f"Your best hope is to end on exactly 0, so {bid}play for {tricks} in this deal."
        case "stop_zero":
            return f"{name} could win by ending on exactly 0. That is likelier after {other}."
        case "streak" if count > 0:
            return f"You have made {count} bids in a row, so this one counts toward a bonus."
        case "streak":
            return f"You have missed {-count} bids in a row, and a penalty is drawing near."
        case "spoil" | "spoil_leader":
            who = f"{name}, who has the most points," if fact.kind == "spoil_leader" else name
            odds = f"{chance} of the time after {best}, against {percent(fact.other_chance)} after {other}"
            how = "Spoil a rival" if fact.count is None else f"Bar the dealer from bidding {count}"
            return f"{how}: {who} succeeds {odds}.{_own_cost(contrast)}"
        case "top_trumps":
            return f"Nothing beats {cards}: {'it' if one else 'each'} takes a trick, wanted or not."
        case "trumps":
            return f"Count your {'trump too' if one else 'trumps'}: {cards} {take}."
        case "long_suit":
            return f"A long suit runs: your {count} {suit} {take}."
        case "short_suit":
            short = f"only one card in {suit}" if count else f"no {suit}"
            return f"With {short} you will soon be trumping: {cards} {take}."
        case "high_cards" if one:
            return f"Count on {cards}: it {take}."
        case "high_cards":
            return f"Count your high cards: {cards} {take}."
        case "gets_trumped":
            return f"Don’t count on {cards}: it is often trumped. {at_best}"
        case "not_led":
            return f"Don’t count on {cards}: {suit} might not be led in time. {at_best}"
        case "gets_beaten":
            higher = "a higher card is" if count == 1 else f"{count} higher cards are"
            return f"Don’t count on {cards}: {higher} unseen. {at_best}"
        case "few_winners" if not cards:
            return "No card of yours is likely to take a trick."
        case "few_winners":
            return f"Count your winners: only {cards} {'is' if one else 'are'} likely to win."
        case "overbid":
            return f"The others have already bid {count} on {fact.total} cards, so tricks will be fought over."
        case "underbid":
            bid = f"only {count}" if count else "nothing"
            return f"So far {bid} is bid on {fact.total} cards, so spare tricks may fall to you."
        case "bids_show_strength":
            return "The bids so far show strong cards, so yours are worth less than usual."
        case "bids_show_weakness":
            return "The bids so far show weak cards, so yours are worth more than usual."
        case "forehead" if not count:
            return "No card that you could have takes the trick."
        case "forehead":
            return f"Of the {fact.total} cards you could have, {count} would take the trick."
        case "forehead_bids":
            raised, likely = (
                (fact.chance or 0) > count / (fact.total or 1),
                (fact.chance or 0) > 0.5,
            )
            effect = f"{'raise' if raised else 'lower'} its chance of the trick"
            return f"The others can see your card, and the bids so far {effect}{'' if raised == likely else ', but only'} to {chance}."
        case "lone_lead" if not count:
            return f"You lead, so only a trump beats {cards}: it wins {chance} of the time."
        case "lone_lead":
            return f"You lead, so only a trump or a higher card in {suit} beats {cards}: it wins {chance} of the time."
        case "lone_trump" if not count:
            return f"Nothing beats {cards}: it takes the trick."
        case "lone_trump":
            return f"{cards} is a trump, with {_count(count, 'higher one')} unseen: it wins {chance} of the time."
        case "lone_plain":
            return f"{cards} isn’t a trump and you don’t lead, so it needs {suit} to be led: it wins {chance} of the time."
        case "draw_trumps":
            return f"Draw the trumps first, so that {cards} isn’t trumped."
        case "cash":
            return f"Cash {best} now, before it is trumped."
        case "take_now":
            return f"Take the trick now: {suit} might not be led again."
        case "cash_on_lead":
            return f"Cash {best} while you have the lead: the others may never lead {suit} for you."
        case "win_now":
            return f"This is the best moment for {best}: later it would often be beaten."
        case "keep_winner":
            return f"Keep {other}: it has a better chance in a later trick."
        case "hold_back":
            return f"Don’t hurry with {other}: it can win later, and waiting gives {cards} a chance too."
        case "guard":
            return f"Keep {other} to guard {cards}, which can take a later trick."
        case "run_suit":
            return f"Play your long suit, {suit}, so that {cards} takes a trick too."
        case "shed":
            return f"Shed {best} now: later it could take a trick too many."
        case "lose_first":
            return f"{other} is likely to take a trick anyway, so lose {best} first: later it could take one too many."
        case "duck_high":
            return f"Duck high: {best} loses to {cards} now, but later it could take a trick."
        case "duck":
            return f"You don’t want this trick, and {other} {'would' if contrast.other_chance == 1 else 'could'} take it."
        case "wait":
            return f"Let this trick go: {cards} is likely to take one later anyway."
        case "win_high":
            return f"{best} is likely to take a trick anyway, so use it now and keep {other}, which may yet lose."
        case "exit":
            return f"Go for the trick with {best}, and keep {other} to give up the lead."
        case "keep_low":
            return f"Keep {other} to duck with, or {cards} may have to take a trick."
        case "plain" if fact.count is not None:
            return f"As the dealer you may not bid {count}."
        case "more_points" if not contrast.made:
            return "The bid is out of reach, so lose as few points as you can."
        case "plain" | "more_points":
            return ""
        case "costs_others":
            return f"{best} costs the others more points than {other} does.{_own_cost(contrast)}"
        case "fewer_points":
            return f"{other} is better for this deal, but {best} does as much or more for the whole game."
        case "close":
            return f"There is little to choose between {best} and {other}."
        case "same":
            return "These cards all do the same: no card in play comes between them."
    assert_never(fact.kind)
