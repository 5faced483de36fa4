"""DG's expressions. One that is about something unknown gives a rule's condition in place of a value."""

import json
import operator
from collections.abc import Callable
from typing import Any, Final

from maid_server.importers.circle.reader import NUMBER
from maid_server.importers.circle.scripts.values import CANNOT_ASK, Setting, Tree, Unknown, Untranslatable, Variables

Truth = bool | Tree
"""Known now, or a condition to test in play."""

OPERATORS: Final = ("||", "&&", "==", "!=", "<=", ">=", "<", ">", "/=", "-", "+", "/", "*", "!")
"""An expression is split at the first of these that it has."""
_COMPARISONS: Final[dict[str, Callable[[Any, Any], bool]]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<=": operator.le,
    ">=": operator.ge,
    "<": operator.lt,
    ">": operator.gt,
}
_MIRRORED: Final = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}


def number_in(text: str) -> int | None:
    return int(text) if NUMBER.fullmatch(text) else None


def evaluate(variables: Variables, expression: str) -> str:
    expression = expression.strip()
    outside = _outside_brackets(expression)
    sign = next((sign for sign in OPERATORS if sign in outside), None)
    if sign is None and expression.startswith("("):
        return evaluate(variables, expression[1:].removesuffix(")"))
    if sign is None:
        return variables.substitute(expression).strip()
    at = outside.index(sign)
    setting = variables.setting
    left = evaluate(variables, expression[:at])
    if sign in ("&&", "||") and as_test(setting, left) is (sign == "||"):
        return _as_value(setting, sign == "||")
    right = evaluate(variables, expression[at + len(sign) :])
    if sign in ("-", "+", "/", "*"):
        return _sum(setting, sign, left, right)
    return _as_value(setting, _test(setting, sign, left, right))


def as_test(setting: Setting, value: str) -> Truth:
    unknown = setting.unknown(value)
    if unknown is None:
        return bool(value) and not value.startswith("0")
    if unknown.is_role:
        return True
    if unknown.kind == "test":
        condition: Tree = json.loads(unknown.name)
        return condition
    if unknown.kind == "variable" and not unknown.offset:
        return {"var": unknown.name}
    return _at_least(unknown, 1)


def negated(truth: Truth) -> Truth:
    if isinstance(truth, bool):
        return not truth
    inner: Tree = truth.get("not", {"not": truth})
    return inner


def _outside_brackets(expression: str) -> str:
    """The expression with whatever is in brackets or quotes blanked out."""
    letters = []
    depth = 0
    quoted = False
    for letter in expression:
        if letter == '"':
            quoted = not quoted
        elif letter == "(":
            depth += 1
        elif letter == ")":
            depth -= 1
        letters.append(" " if depth > 0 or quoted else letter)
    return "".join(letters)


def _as_value(setting: Setting, truth: Truth) -> str:
    if isinstance(truth, bool):
        return str(int(truth))
    return setting.test(truth)


def _sum(setting: Setting, sign: str, left: str, right: str) -> str:
    first = number_in(left) or 0
    second = number_in(right) or 0
    if sign == "-":
        second = -second
    unknown = setting.unknown(left)
    if unknown and unknown.kind == "variable" and sign in "+-" and setting.is_known(right):
        return setting.stand_in("variable", unknown.name, unknown.offset + second)
    if not setting.is_known(left + right):
        raise Untranslatable("do sums with what only play can tell")
    if sign == "*":
        return str(first * second)
    if sign == "/":
        return str(int(first / second)) if second else "0"
    return str(first + second)


def _test(setting: Setting, sign: str, left: str, right: str) -> Truth:
    if sign == "!":
        return negated(as_test(setting, right))
    if sign in ("&&", "||"):
        return _joined("all" if sign == "&&" else "any", as_test(setting, left), as_test(setting, right))
    if setting.is_known(left + right):
        return _compare_known(sign, left, right)
    if setting.is_known(left):
        return _compare_unknown(setting, _MIRRORED.get(sign, sign), right, left)
    return _compare_unknown(setting, sign, left, right)


def _joined(word: str, *truths: Truth) -> Truth:
    """`word` is `all` or `any`."""
    decisive = word == "any"
    if any(truth is decisive for truth in truths):
        return decisive
    conditions = [part for truth in truths if isinstance(truth, dict) for part in truth.get(word, [truth])]
    if not conditions:
        return not decisive
    return conditions[0] if len(conditions) == 1 else {word: conditions}


def _compare_known(sign: str, left: str, right: str) -> bool:
    if sign == "/=":
        return bool(right) and right.lower() in left.lower()
    if number_in(left) is None or number_in(right) is None:
        return _COMPARISONS[sign](left.lower(), right.lower())
    return _COMPARISONS[sign](int(left), int(right))


def _compare_unknown(setting: Setting, sign: str, left: str, right: str) -> Truth:
    unknown = setting.unknown(left)
    number = number_in(right)
    if sign == "!=":
        return negated(_compare_unknown(setting, "==", left, right))
    if unknown is not None and sign == "==":
        return _equals(setting, unknown, right)
    if unknown is None or number is None or sign == "/=":
        raise Untranslatable(CANNOT_ASK)
    if sign in (">", "<="):
        number += 1
    if sign in (">", ">="):
        return _at_least(unknown, number)
    return negated(_at_least(unknown, number))


def _equals(setting: Setting, unknown: Unknown, value: str) -> Truth:
    number = number_in(value)
    if unknown.kind == "here" and number is not None:
        return {"at": setting.room_id(value), "who": "self"}
    if unknown.kind in ("player", "self") and (setting.role(value) or setting.is_known(value)):
        return unknown.kind == setting.role(value)
    if unknown.kind == "variable" and number is not None:
        return {"var": unknown.name, "is": str(number - unknown.offset)}
    if unknown.kind == "variable" and setting.is_known(value):
        return {"var": unknown.name, "is": value[:200] or "0"}
    if number is None:
        raise Untranslatable(CANNOT_ASK)
    return _joined("all", _at_least(unknown, number), negated(_at_least(unknown, number + 1)))


def _at_least(unknown: Unknown, least: int) -> Truth:
    if unknown.kind == "variable":
        return {"var": unknown.name, "at_least": str(least - unknown.offset)}
    if unknown.is_role:
        raise Untranslatable(CANNOT_ASK)
    if least <= 0:
        return True
    if unknown.kind == "coins":
        return {"coins": min(least, 10**9)}
    if unknown.kind == "hour":
        return least < 24 and {"hour": least, "until": 24}
    if least > 1:
        raise Untranslatable(CANNOT_ASK)
    condition: Tree = json.loads(unknown.name)
    return condition
