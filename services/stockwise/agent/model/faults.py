"""What a provider's error means: whether it may pass, and which setting mends it."""

import re
from typing import Any

import openai

from stockwise.agent.phrases import phrases
from stockwise.agent.planning import PlannerDown

_THROTTLED = re.compile(r"throttl|rate_?limit|limit_(requests|burst)", re.IGNORECASE)
_DASHSCOPE_THROTTLE = re.compile(r"allocated quota|#token-limit", re.IGNORECASE)
"""In its OpenAI mode, it gives a throttle the code that OpenAI gives an empty balance."""
_NO_BALANCE = re.compile("quota|balance|billing|credit|arrearage|余额|欠费", re.IGNORECASE)
_BY_TEXT = {
    "reasoning_effort": "reasoning_effort",
    "enable_thinking": "enable_thinking",
    "tool_flags": "enable-auto-tool-choice|tool-call-parser",
    "jinja": "--jinja",
    "no_tools": r"not support (tool|function)|(tools?|function).{0,30}(not supported|unsupported)",
    "context": r"context.(length|size|window)|maximum context|too many tokens",
    "content_filter": "content.?(filter|policy)|data_?inspection",
    "model": r"model.{0,80}(not found|not exist)|model_not_found|(unknown|invalid) model",
}
_BY_STATUS = {401: "key", 403: "key", 404: "address", 405: "address", 429: "throttled"}


class ProviderFault(PlannerDown):
    def __init__(self, error: Exception) -> None:
        self.cause = str(getattr(error, "status_code", type(error).__name__))
        text = error.response.text if isinstance(error, openai.APIStatusError) else ""
        self.provider_text = "".join(filter(str.isprintable, " ".join(text.split())))
        """It may quote a question, so only a probe shows it."""
        super().__init__(advice("failed", cause=self.cause, advice=advice(f"causes.{_kind(error)}")))


def advice(key: str, /, **values: Any) -> str:
    return phrases.say("en", f"provider.{key}", **values)


def may_pass(error: openai.APIStatusError) -> bool:
    if error.status_code == 429:
        return not _is_out_of_balance(error)
    return error.status_code == 408 or error.status_code >= 500


def _is_out_of_balance(error: openai.APIStatusError) -> bool:
    """The code comes before the words, since DashScope's throttle speaks of quota and billing."""
    text = error.response.text
    if _THROTTLED.search(str(error.code)) or _DASHSCOPE_THROTTLE.search(text):
        return False
    return error.status_code == 402 or bool(_NO_BALANCE.search(text))


def _kind(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return "timeout"
    if not isinstance(error, openai.APIStatusError):
        return "address" if isinstance(error, openai.APIConnectionError) else "no_completion"
    if _is_out_of_balance(error):
        return "balance"
    named = (kind for kind, pattern in _BY_TEXT.items() if re.search(pattern, error.response.text, re.IGNORECASE))
    return next(named, None) or _BY_STATUS.get(error.status_code, "down" if error.status_code >= 500 else "refused")
