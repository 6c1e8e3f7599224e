"""Charges steps for large values. A faulty text can double one in each turn of a loop."""

from __future__ import annotations

import ast
from sys import getsizeof
from typing import Any

from metering import Meter, call

# Making anything smaller is free.
LARGE = 1024
BYTES_IN_A_STEP = 256
# Multiplying numbers takes more than linear time: their length in these units, to this power.
BITS_IN_A_UNIT = 256
EXPONENT = 1.5


class Scales:
    def __init__(self, meter: Meter) -> None:
        self.meter = meter

    def names(self) -> dict[str, Any]:
        return {
            "__satsy_sum__": self.sum,
            "__satsy_product__": self.product,
            "__satsy_power__": self.power,
        }

    def sum(self, value: Any) -> Any:
        if (size := getsizeof(value, 0)) > LARGE:
            self.meter.charge(size // BYTES_IN_A_STEP)
        return value

    def product(self, value: Any) -> Any:
        if type(value) is not int:
            return self.sum(value)
        if value.bit_length() > 8 * LARGE:
            self.charge_for_bits(value.bit_length())
        return value

    def power(self, base: Any, exponent: Any) -> Any:
        """One alone may take hours, so it is charged for beforehand."""
        if type(base) is int and type(exponent) is int and exponent > 0:
            if (bits := (base.bit_length() - 1) * exponent) > 8 * LARGE:
                self.charge_for_bits(min(bits, 1 << 40))
        return base**exponent

    def charge_for_bits(self, bits: int) -> None:
        self.meter.charge(int((bits / BITS_IN_A_UNIT) ** EXPONENT))


def weighed(node: ast.BinOp | ast.AugAssign) -> ast.AST:
    if isinstance(node, ast.AugAssign):
        if scale := scale_for(node.op, [node.value]):
            node.value = call(scale, node, node.value)
        return node
    if isinstance(node.op, ast.Pow):
        return call("__satsy_power__", node, node.left, node.right)
    scale = scale_for(node.op, [node.left, node.right])
    return call(scale, node, node) if scale else node


def scale_for(operator: ast.operator, operands: list[ast.expr]) -> str | None:
    if isinstance(operator, (ast.Mult, ast.LShift)):
        return "__satsy_product__"
    is_small = any(isinstance(operand, ast.Constant) for operand in operands)
    return "__satsy_sum__" if isinstance(operator, ast.Add) and not is_small else None
