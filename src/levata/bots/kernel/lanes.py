"""Wide 16-bit arithmetic for the network, in portable LLVM that becomes AVX2, SSE or NEON.

Written out because Numba's own loops keep their sums in memory, and these keep them in registers.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from levata.bots.kernel.jit import instruction

# Fixed point. A weight times a neuron, less the low 16 bits, is in the units of a sum.
SUM_ONE = 1 << 9
NEURON_ONE = 1 << 11
WEIGHT_ONE = 1 << 14
NEURON_MOST = 15
WORD = 64

_SHORT, _WIDE, _LONG = ir.IntType(16), ir.IntType(32), ir.IntType(64)


class _Lanes:
    def __init__(self, context: Any, builder: Any, signature: Any, args: Any, width: int) -> None:
        self.builder, self.width, self.kind = builder, width, ir.VectorType(_SHORT, width)
        self.args = [
            context.make_array(kind)(context, builder, arg).data
            if isinstance(kind, types.Array)
            else context.cast(builder, arg, kind, types.int64)
            for kind, arg in zip(signature.args, args, strict=True)
        ]

    def _place(self, array: Any, at: Any) -> Any:
        return self.builder.bitcast(self.builder.gep(array, [at]), self.kind.as_pointer())

    def load(self, array: Any, at: Any) -> Any:
        return self.builder.load(self._place(array, at), align=2)

    def store(self, lanes: Any, array: Any, at: Any) -> None:
        self.builder.store(lanes, self._place(array, at), align=2)

    def variable(self, lanes: Any) -> Any:
        return cgutils.alloca_once_value(self.builder, lanes)  # type: ignore[no-untyped-call]

    def item(self, array: Any, at: Any) -> Any:
        return self.builder.load(self.builder.gep(array, [at]))

    def row(self, weights: Any, first: Any, stride: Any, number: Any) -> Any:
        offset = self.builder.mul(self.builder.sext(number, _LONG), stride)
        return self.load(weights, self.builder.add(first, offset))

    def all(self, short: Any) -> Any:
        one = self.builder.insert_element(self.kind(ir.Undefined), short, _WIDE(0))
        return self.builder.shuffle_vector(one, one, ir.VectorType(_WIDE, self.width)(None))

    def high_product(self, left: Any, right: Any) -> Any:
        builder, wide = self.builder, ir.VectorType(_WIDE, self.width)
        product = builder.mul(builder.sext(left, wide), builder.sext(right, wide))
        return builder.trunc(builder.lshr(product, wide([16] * self.width)), self.kind)


@instruction
def add_rows(
    typing: Any, target: Any, at: Any, start: Any, start_at: Any,
    weights: Any, first: Any, stride: Any, rows: Any, begin: Any, end: Any,
) -> Any:  # fmt: skip
    """128 sums: those in `start`, plus the rows of weights numbered in `rows[begin:end]`."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        lanes = _Lanes(context, builder, signature, args, 2 * WORD)
        target, at, start, start_at, weights, first, stride, rows, begin, end = lanes.args
        sums = lanes.variable(lanes.load(start, start_at))
        with cgutils.for_range(builder, end, start=begin) as loop:
            row = lanes.row(weights, first, stride, lanes.item(rows, loop.index))
            builder.store(builder.add(builder.load(sums), row), sums)
        lanes.store(builder.load(sums), target, at)

    kinds = (target, at, start, start_at, weights, first, stride, rows, begin, end)
    return types.void(*map(types.unliteral, kinds)), build


def _weigher(width: int) -> Any:
    @instruction
    def weigh_rows(
        typing: Any, neurons: Any, at: Any, source: Any,
        weights: Any, first: Any, stride: Any, rows: Any, live: Any,
    ) -> Any:  # fmt: skip
        """Sums: the biases in the row before `first`, plus each live neuron times its row."""

        def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
            lanes = _Lanes(context, builder, signature, args, width)
            neurons, at, source, weights, first, stride, rows, live = lanes.args
            # Each product is rounded down, by a half on average.
            rounding = lanes.all(builder.trunc(builder.lshr(live, _LONG(1)), _SHORT))
            biases = lanes.load(weights, builder.sub(first, stride))
            sums = lanes.variable(builder.add(biases, rounding))
            with cgutils.for_range(builder, live) as loop:
                number = lanes.item(rows, loop.index)
                neuron = lanes.item(neurons, builder.add(source, builder.sext(number, _LONG)))
                row = lanes.row(weights, first, stride, number)
                product = lanes.high_product(row, lanes.all(neuron))
                builder.store(builder.add(builder.load(sums), product), sums)
            lanes.store(builder.load(sums), neurons, at)

        kinds = (neurons, at, source, weights, first, stride, rows, live)
        return types.void(*map(types.unliteral, kinds)), build

    return weigh_rows


weigh_64, weigh_128 = _weigher(WORD), _weigher(2 * WORD)


@instruction
def fire(typing: Any, neurons: Any, at: Any) -> Any:
    """Turn 64 sums into neurons, in place. Returns the set of those that are not 0."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        lanes = _Lanes(context, builder, signature, args, WORD)
        sums, zero = lanes.load(*lanes.args), lanes.kind(None)
        most = lanes.kind([NEURON_MOST * SUM_ONE] * WORD)
        live = builder.icmp_signed(">", sums, zero)
        sums = builder.select(live, sums, zero)
        sums = builder.select(builder.icmp_signed("<", sums, most), sums, most)
        lanes.store(builder.mul(sums, lanes.kind([NEURON_ONE // SUM_ONE] * WORD)), *lanes.args)
        return builder.bitcast(live, _LONG)

    return types.int64(neurons, types.int64), build
