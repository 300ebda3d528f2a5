"""A question set: a JSON object on each line."""

import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import AliasChoices, AwareDatetime, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared.messages import MAX_QUESTION_CHARS, Principal, Role, Status

_ONE_OR_MANY = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)


class _Part(BaseModel):
    # A misspelt expectation would otherwise be a check that cannot fail.
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)


class Asker(_Part):
    role: Role = Role.SUPERVISOR
    user: str | None = Field(default=None, min_length=1, max_length=256, pattern=r"^[^\x00-\x1f]+$")
    warehouse: Annotated[tuple[str, ...] | None, _ONE_OR_MANY] = None
    owner: str | None = None


class Expected(_Part):
    status: Annotated[list[Status], _ONE_OR_MANY, Field(min_length=1)]
    tools: list[str] = []
    numbers: list[int | float] = []
    codes: list[str] = []
    only: re.Pattern[str] | None = None
    may: list[str] = []
    absent: list[str] = []


class Case(_Part):
    model_config = ConfigDict(extra="ignore")

    id: str = Field(min_length=1)
    lang: str | None = None
    now: AwareDatetime | None = None
    asker: Asker = Field(default=Asker(), validation_alias=AliasChoices("as"))
    turns: list[Annotated[str, Field(pattern=r"\S", max_length=MAX_QUESTION_CHARS)]] = Field(min_length=1)
    expect: Expected

    def principal(self, position: int) -> Principal:
        """Each case is its own user, so that the rate limit does not pace the run."""
        who = self.asker
        user = who.user or f"eval-{position}"
        return Principal(user=user, role=who.role, warehouses=who.warehouse or None, owner=who.owner)


def read_cases(path: Path) -> list[Case]:
    try:
        text = path.read_text("utf-8-sig")
    except OSError as error:
        raise StockwiseError(f"Could not read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise StockwiseError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    if "\0" in text:
        raise StockwiseError(f"{path} is not UTF-8 text. Save it as UTF-8.")
    cases: dict[str, Case] = {}
    # Not splitlines(), which also breaks at characters that may stand inside a JSON string.
    for number, line in enumerate(text.split("\n"), start=1):
        if not line.strip():
            continue
        try:
            case = Case.model_validate_json(line)
        except ValidationError as error:
            raise StockwiseError(f"{path}, line {number}: {_described(error.errors()[0])}") from None
        if case.asker.role is Role.CUSTOMER and not case.asker.owner:
            raise StockwiseError(f"{path}, line {number}: a customer needs an `owner`.")
        if cases.setdefault(case.id, case) is not case:
            raise StockwiseError(f"{path}, line {number}: the id {case.id} is used twice.")
    if not cases:
        raise StockwiseError(f"{path} holds no questions.")
    return list(cases.values())


def _described(fault: Any) -> str:
    return ": ".join(filter(None, [".".join(map(str, fault["loc"])), fault["msg"]]))
