"""Why a request about people is turned down, in the language of whoever made it."""

from pathlib import Path
from typing import Any

from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.text.phrases import Phrases, supported

_phrases = Phrases(Path(__file__).with_name("phrases"))


def sentence(language: str, key: str, **values: Any) -> str:
    return _phrases.say(supported(language), f"people.{key}", **values)


def refusal(status: int, language: str, key: str, **values: Any) -> Refused:
    return Refused(status, sentence(language, key, **values), values.get("wait_s"))
