"""Reading the parsed tree strictly: a part that nothing asked for is refused, never skipped."""

from typing import Any

from sqlglot import exp

from stockwise.executor.refusal import Refuse
from stockwise_shared.messages import Code

_DIALECT_HINTS = {"big_int", "typed", "safe", "coalesce", "ignore_nulls", "binary", "casts_non_integer_decimals"}
"""What the parser notes about PostgreSQL on a node, without anyone having written it."""


def refusal(reason: str, **facts: Any) -> Refuse:
    return Refuse(Code.BAD_ARGUMENTS, f"run_restricted_sql.refusals.{reason}", **facts)


def not_allowed(node: exp.Expr) -> Refuse:
    return refusal("not_allowed", part=node.sql("postgres", comments=False)[:80] or node.key)


def parts(node: exp.Expr, *names: str) -> list[Any]:
    for name, value in node.args.items():
        if value and name not in names and name not in _DIALECT_HINTS:
            extra = value[0] if isinstance(value, list) else value
            raise not_allowed(extra if isinstance(node, exp.Select) and isinstance(extra, exp.Expr) else node)
    return [node.args.get(name) for name in names]


def whole_number(node: exp.Expr, most: int = 1_000_000) -> int:
    written = node.name if isinstance(node, exp.Literal) else ""
    if not (written.isascii() and written.isdecimal() and int(written) <= most):
        raise not_allowed(node.parent or node)
    return int(written)
