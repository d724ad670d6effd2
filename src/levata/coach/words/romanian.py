"""A reason in Romanian: the idea, and then what it changes."""

from typing import assert_never

from levata.coach.facts import Contrast, Fact
from levata.coach.words.figures import decimal, listed, percent, token
from levata.rules import Move

_SUITS = {"S": "inimă neagră", "H": "inimă roșie", "D": "romb", "C": "treflă"}


def _count(number: int, one: str, many: str) -> str:
    if number == 1:
        return one
    return f"{number} {many}" if 0 < number % 100 < 20 else f"{number} de {many}"


def _amount(number: float, one: str, many: str) -> str:
    figure = decimal(number)
    return (
        _count(int(figure), one, many)
        if figure.isdigit() and figure != "0"
        else f"{figure.replace('.', ',')} {many}"
    )


def _points(number: float) -> str:
    return _amount(number, "un punct", "puncte")


def _if(move: Move, before_a_card: str = "cu") -> str:
    return f"dacă ceri {move}" if isinstance(move, int) else f"{before_a_card} {token(move)}"


def risk(contrast: Contrast) -> str:
    fails = f"faci prea {'multe' if contrast.risk == 'over' else 'puține'} levate"
    start = f"{_if(contrast.other)}{',' * isinstance(contrast.other, int)} {fails} în {percent(contrast.other_chance)} din cazuri"
    if isinstance(contrast.move, int):
        return f"{start}; {_if(contrast.move)}, îți iese în {percent(contrast.made)}."
    opposite = "puține" if contrast.risk == "over" else "multe"
    but = f", dar riști să faci prea {opposite}" if contrast.trade_off else ""
    return f"{start}; {_if(contrast.move)}, în {percent(contrast.chance)}{but}."


def gain(contrast: Contrast) -> str:
    points, comma = _points(contrast.points), "," if isinstance(contrast.move, int) else ""
    start = _if(contrast.move) + comma
    return f"{start} primești în medie cu {points} mai mult decât {_if(contrast.other)}."


def _own_cost(contrast: Contrast) -> str:
    fewer = contrast.points <= -0.15
    return f" Te costă {_points(-contrast.points)}, dar merită." if fewer else ""


def idea(fact: Fact, contrast: Contrast) -> str:
    best, other, cards = token(contrast.move), token(contrast.other), listed(fact.cards, "și")
    if_best, if_other = _if(contrast.move), _if(contrast.other)
    suit, name = _SUITS.get(fact.suit or ""), token(fact.seat)
    one, count, often = (
        len(fact.cards) == 1,
        fact.count or 0,
        f"în {percent(fact.chance)} din cazuri",
    )
    take = f"fac în medie {_amount(fact.tricks or 0, 'o levată', 'levate')}"
    take = f"face o levată în {percent(fact.tricks)} din cazuri" if one else take
    at_best = f"Chiar dacă încerci, {cards} face o levată doar {often}."
    match fact.kind:
        case "steer":
            aim = f"faci {_count(count, 'o levată', 'levate')}" if count else "nu faci nicio levată"
            bid = f"cere {contrast.move} și " if isinstance(contrast.move, int) else ""
            return f"Ai cele mai mari șanse dacă termini pe 0 fix, deci {bid}încearcă să {aim} în runda asta."
        case "stop_zero":
            return f"{name} poate câștiga terminând pe 0 fix. Șansele îi cresc {if_other}."
        case "streak" if count > 0:
            return f"Ai o serie de {_count(count, '', 'runde')} reușite, deci runda asta contează pentru bonus."
        case "streak":
            return f"Ai ratat {_count(-count, '', 'runde')} la rând și se apropie o penalizare."
        case "spoil" | "spoil_leader":
            who = f"{name}, care conduce la scor," if fact.kind == "spoil_leader" else name
            odds = (
                f"{often}, față de {percent(fact.other_chance)} {_if(contrast.other, 'dacă dai')}"
            )
            how = (
                "Strică-i socoteala unui adversar"
                if fact.count is None
                else f"Nu-l lăsa pe dealer să ceară {count}"
            )
            return f"{how}: {_if(contrast.move, 'dacă dai')}, {who} face cât a cerut {odds}.{_own_cost(contrast)}"
        case "top_trumps":
            return (
                f"Nimic nu bate {cards}: {'' if one else 'fiecare '}face o levată, vrei, nu vrei."
            )
        case "trumps":
            return f"Pune la socoteală {'și atuul' if one else 'atuurile'}: {cards} {take}."
        case "long_suit":
            return f"Ai o culoare lungă: cele {count} cărți de {suit} {take}."
        case "short_suit":
            short = f"Ai o singură carte de {suit}" if count else f"Nu ai {suit}"
            return f"{short}, deci ajungi repede să tai: {cards} {take}."
        case "high_cards" if one:
            return f"Pune la socoteală {cards}: {take}."
        case "high_cards":
            return f"Pune la socoteală cărțile mari: {cards} {take}."
        case "gets_trumped":
            return f"Nu te baza pe {cards}: cartea e adesea tăiată. {at_best}"
        case "not_led":
            return f"Nu te baza pe {cards}: s-ar putea să nu se joace {suit} la timp. {at_best}"
        case "gets_beaten":
            higher = _count(count, "o carte mai mare", "cărți mai mari")
            return f"Nu te baza pe {cards}: ceilalți pot avea {higher}. {at_best}"
        case "few_winners" if not cards:
            return "Nicio carte de-a ta nu are șanse mari să facă o levată."
        case "few_winners":
            return f"Numără-ți levatele: doar {cards} {'are' if one else 'au'} șanse mari să facă o levată."
        case "overbid":
            return f"Ceilalți au cerut deja {count} la {fact.total} cărți, deci o să fie bătaie pe levate."
        case "underbid":
            bid = f"s-a cerut doar {count}" if count else "nu s-a cerut nimic"
            return f"Până acum {bid} la {fact.total} cărți, deci pot rămâne levate și pentru tine."
        case "bids_show_strength":
            return "Ce s-a cerut până acum arată cărți bune, deci ale tale valorează mai puțin ca de obicei."
        case "bids_show_weakness":
            return "Ce s-a cerut până acum arată cărți slabe, deci ale tale valorează mai mult ca de obicei."
        case "forehead" if not count:
            return "Orice carte ai avea, nu iei levata."
        case "forehead":
            wins = f"{count} ar lua" if count > 1 else "doar una ar lua"
            return f"Din cele {_count(fact.total or 0, '', 'cărți')} pe care le-ai putea avea, {wins} levata."
        case "forehead_bids":
            raised, likely = (
                (fact.chance or 0) > count / (fact.total or 1),
                (fact.chance or 0) > 0.5,
            )
            effect = f"{'cresc' if raised else 'scad'}{'' if raised == likely else ', dar numai'}"
            return f"Ceilalți îți văd cartea. Judecând după ce s-a cerut, șansele să iei levata {effect} la {percent(fact.chance)}."
        case "lone_lead" if not count:
            return f"Tu deschizi, deci pe {cards} îl poate bate doar un atu: iei levata {often}."
        case "lone_lead":
            return f"Tu deschizi, deci pe {cards} îl poate bate doar un atu sau o carte mai mare de {suit}: iei levata {often}."
        case "lone_trump" if not count:
            return f"Nimic nu bate {cards}: iei sigur levata."
        case "lone_trump":
            higher = _count(count, "un singur atu mai mare", "atuuri mai mari")
            return f"{cards} e atu și {'îl poate' if count == 1 else 'îl pot'} bate {higher}: iei levata {often}."
        case "lone_plain":
            return f"{cards} nu e atu și nu deschizi tu, deci are șanse doar dacă se deschide cu {suit}: iei levata {often}."
        case "draw_trumps":
            return f"Scoate întâi atuurile, ca să nu ți se taie {cards}."
        case "cash":
            return f"Fă levata cu {best} acum, până nu ți se taie."
        case "take_now":
            return f"Ia levata acum: s-ar putea să nu se mai joace {suit}."
        case "cash_on_lead":
            return f"Fă levata cu {best} acum, cât ești la mână: s-ar putea ca ceilalți să nu deschidă cu {suit}."
        case "win_now":
            return (
                f"Acum e momentul pentru {best}: mai târziu ar da deseori peste o carte mai mare."
            )
        case "keep_winner":
            return f"Păstrează {other}: are mai multe șanse să facă o levată mai târziu."
        case "hold_back":
            return f"Nu te grăbi cu {other}: poți face levata cu ea și mai târziu, iar așa are o șansă și {cards}."
        case "guard":
            return (
                f"Păstrează {other} ca gardă pentru {cards}, care poate face o levată mai târziu."
            )
        case "run_suit":
            return f"Joacă din culoarea lungă, {suit}, ca să faci o levată și cu {cards}."
        case "shed":
            return f"Scapă acum de {best}: mai târziu poate lua o levată în plus."
        case "lose_first":
            return f"Cu {other} probabil faci oricum o levată, deci scapă întâi de {best}: mai târziu ți-ar putea aduce una în plus."
        case "duck_high":
            return f"Scapă acum de {best}: nu trece de {cards}, dar mai târziu poate lua o levată."
        case "duck":
            return f"Nu vrei levata asta, iar {other} {'ar lua-o' if contrast.other_chance == 1 else 'o poate lua'}."
        case "wait":
            return f"Lasă levata asta: probabil faci oricum una mai târziu, cu {cards}."
        case "win_high":
            return f"Cu {best} probabil faci oricum o levată. Fă-o acum și păstrează {other}, cu care mai poți și pierde."
        case "exit":
            return f"Încearcă să iei cu {best} și păstrează {other} ca să cedezi mâna."
        case "keep_low":
            return f"Păstrează {other} ca să ai o carte mică de dat; altfel riști să iei levata cu {cards}."
        case "plain" if fact.count is not None:
            return f"Ești dealer și nu ai voie să ceri {count}."
        case "more_points" if not contrast.made:
            return "Nu-ți mai iese cât ai cerut, deci încearcă să pierzi cât mai puțin."
        case "plain" | "more_points":
            return ""
        case "costs_others":
            return f"{_if(contrast.move, 'dacă dai')}, ceilalți fac mai puține puncte decât {_if(contrast.other, 'dacă dai')}.{_own_cost(contrast)}"
        case "fewer_points":
            return f"În runda asta e mai bine {if_other}, dar pentru toată partida e cel puțin la fel de bine {if_best}."
        case "close" if isinstance(contrast.move, int):
            return f"E cam totuna dacă ceri {contrast.move} sau {contrast.other}."
        case "close":
            return f"E cam totuna dacă dai {best} sau {other}."
        case "same":
            return "E totuna pe care o dai: nicio carte rămasă în joc nu e între ele ca valoare."
    assert_never(fact.kind)
