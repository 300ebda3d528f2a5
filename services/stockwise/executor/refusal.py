"""How anything beneath a tool ends its call with a result other than success."""

from collections.abc import Sequence
from typing import Any

from stockwise_shared.messages import Choice, Code


class Refuse(Exception):
    """`phrase` names a template in language/replies, and `facts` fill it and become the result's data."""

    def __init__(self, code: Code, phrase: str, /, choices: Sequence[Choice] = (), **facts: Any) -> None:
        super().__init__(phrase)
        self.code = code
        self.phrase = phrase
        self.choices = choices
        self.facts = facts
