"""Takes a model's advice, offers and questions out of its draft. No result can bear them out, so nobody sees them."""

import re

from stockwise.agent.grounding.vocabulary import vocabulary

_SENTENCE = re.compile(r"(?:[^.!?。！？\n]|\.(?=\w))+[.!?。！？]*")
_CLAUSE_START = re.compile(r"^[\W_]*|\s*(?:[,;，；—]|\s[-–]\s)[\s*]*(?:(?:so|and|but) )?")


def without_advice(draft: str) -> str:
    kept = _SENTENCE.sub(lambda found: _facts_of(found[0]), draft)
    return re.sub(r"\n\s*\n", "\n\n", kept).strip()


def _facts_of(sentence: str) -> str:
    if "|" in sentence:
        return sentence
    for start in _CLAUSE_START.finditer(sentence):
        if vocabulary().advice.match(sentence[start.end() :].lower()):
            facts = sentence[: start.start()]
            return facts and facts + ("。" if sentence[-1] in "。！？" else ".")
    return "" if sentence.endswith(("?", "？")) else sentence
