"""The functions that a search passes for a parameter that takes one.

Satsy reads each line as text too: the value is what it prints, and the first word of the name says
where it is tried. Within each kind, the likeliest come first.
"""

# ruff: noqa: E731
# mypy: disable-error-code="arg-type, no-untyped-def, var-annotated"

import operator

key_length = len
key_lower = str.lower
key_absolute = abs
key_second = operator.itemgetter(1)
key_first = operator.itemgetter(0)
key_text = str
key_integer = int
key_upper = str.upper
key_sum = sum
key_last = operator.itemgetter(-1)
key_stripped = str.strip
key_float = float
key_square = lambda x: x * x
key_double = lambda x: x * 2
key_parity = lambda x: x % 2
key_negated = operator.neg
key_sorted = sorted
key_greatest = max
key_least = min
key_successor = lambda x: x + 1

test_even = lambda x: x % 2 == 0
test_odd = lambda x: x % 2 == 1
test_positive = lambda x: x > 0
test_negative = lambda x: x < 0
test_true = bool
test_digit = str.isdigit
test_letter = str.isalpha
test_upper = str.isupper
test_lower = str.islower
test_space = str.isspace
test_zero = lambda x: x == 0
test_absent = lambda x: x is None
test_present = lambda x: x is not None

pair_sum = operator.add
pair_product = operator.mul
pair_greater = max
pair_lesser = min
pair_difference = operator.sub
pair_equal = operator.eq
pair_less = operator.lt
pair_more = operator.gt

maker_list = list
maker_integer = int
maker_set = set
maker_dictionary = dict
