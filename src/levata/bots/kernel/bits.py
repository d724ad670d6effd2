"""Single machine instructions on sets of cards, and a random generator that needs no memory."""

from typing import Any

from numba import types

from levata.bots.kernel.jit import hot, instruction


@instruction
def count(typing: Any, cards: Any) -> Any:
    """How many cards the set holds."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctpop(args[0])

    return types.int64(types.int64), build


@instruction
def lowest(typing: Any, cards: Any) -> Any:
    """The lowest card of the set; 64 if it is empty."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), build


@instruction
def highest(typing: Any, cards: Any) -> Any:
    """The highest card of the set; -1 if it is empty."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        zeros = builder.ctlz(args[0], context.get_constant(types.boolean, False))
        return builder.sub(context.get_constant(types.int64, 63), zeros)

    return types.int64(types.int64), build


@instruction
def scramble(typing: Any, seed: Any) -> Any:
    """Random bits from a seed (SplitMix64). Successive seeds give unrelated bits."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        def number(value: int) -> Any:
            return context.get_constant(types.uint64, value)

        bits = builder.mul(builder.add(args[0], number(1)), number(0x9E3779B97F4A7C15))
        for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
            bits = builder.mul(builder.xor(bits, builder.lshr(bits, number(shift))), number(factor))
        return builder.xor(bits, builder.lshr(bits, number(31)))

    return types.int64(types.int64), build


@hot
def below(bits: int, limit: int) -> int:
    """A number from 0 up to `limit`, from the low 30 of the random bits."""
    return ((bits & 0x3FFFFFFF) * limit) >> 30


@hot
def fraction(bits: int) -> float:
    """A number from 0 up to 1, from the low 30 of the random bits."""
    return (bits & 0x3FFFFFFF) / 0x40000000


@hot
def any_of(cards: int, bits: int) -> int:
    """One card of the set, each as likely."""
    for _ in range(below(bits, count(cards))):
        cards &= cards - 1
    return lowest(cards)
