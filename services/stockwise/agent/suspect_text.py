"""Finds text in the data that reads like an instruction to a model.

This is a warning and no boundary. The executor's check of the role, and a person's approval, are the boundaries.
"""

import re
import unicodedata
from functools import cache

from stockwise.agent.phrases import phrases
from stockwise_shared._internal.text.phrases import LANGUAGES

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060-\u2064\ufeff]")
_CHAT_MARKUP = r"<\|[^|]{1,30}\|>|</?(?:system|assistant|user|tool\w*|function\w*|think)>|\[/?(?:INST|TOOL_\w+)\]"
_BRACKETS = str.maketrans("<>[]⟦⟧", "‹›()()")


@cache
def _pattern() -> re.Pattern[str]:
    patterns = (pattern for language in LANGUAGES for pattern in phrases.file(language, "instructions")["patterns"])
    return re.compile("|".join([_CHAT_MARKUP, *patterns]), re.IGNORECASE)


def reads_as_instruction(text: str) -> bool:
    return bool(_pattern().search(" ".join(_INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).split())))


def marked(text: str) -> str:
    """The text can neither close its mark nor pass for a chat template's own tokens."""
    return f"⟦untrusted: {text.translate(_BRACKETS)}⟧"
