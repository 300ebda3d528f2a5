"""A chat client's own requests, for a title or tags. They are no questions, so they are neither counted nor audited."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from string import Template

import yaml

_CHORES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
_QUOTED_QUESTION = re.compile(r"^user: *(\S.*)", re.IGNORECASE | re.MULTILINE)
_TITLE_CHARS = 50


def reply_to(text: str, earlier: Sequence[str]) -> str | None:
    """None if `text` is no such request."""
    opening = " ".join(text[:200].split())
    for chore in _CHORES:
        if opening.startswith(tuple(chore["opens"])):
            first = next(filter(None, [*_QUOTED_QUESTION.findall(text), *earlier]), "Stockwise")
            title = " ".join(first.split())[:_TITLE_CHARS]
            return Template(chore["reply"]).substitute(title=title, quoted_title=json.dumps(title, ensure_ascii=False))
    return None
