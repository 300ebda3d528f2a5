"""Takes out of a draft what no result can bear out, where the answer stands without it."""

import re
from collections.abc import Iterator

from stockwise.agent.answers.grounding.check import Grounding
from stockwise.agent.answers.grounding.vocabulary import vocabulary

_SENTENCE = re.compile(r"(?:[^.!?。！？\n]|\.(?=\w))+[.!?。！？]*")
_CLAUSE_START = re.compile(r"^[\W_]*|\s*(?:[,;，；—]|\s[-–]\s)[\s*]*(?:(?:so|and|but) )?")
_BREAK = re.compile(r"\s*(?:,(?!\d)|[;，；—]|\s[-–]\s)\s*")
_ITEM = re.compile(r"[ \t]*(?:[-*•] |\d+[.)] |\d+、)")
_MAX_TRIES = 12


def checked(draft: str, grounding: Grounding) -> tuple[str, list[str]]:
    """What would be shown of a draft, and why it may not be. What is left after a cut is checked as it stands."""
    shown = without_advice(draft)
    faults = first_faults = grounding.faults(shown)
    tries = 0
    while faults:
        for rest in _shortenings(shown, grounding):
            if (tries := tries + 1) > _MAX_TRIES:
                return "", first_faults
            if set(left := grounding.faults(rest)) < set(faults):
                shown, faults = rest, left
                break
        else:
            return "", first_faults
    return shown, []


def without_advice(draft: str) -> str:
    return _tidied(_SENTENCE.sub(lambda found: _facts_of(found[0]), draft))


def _facts_of(sentence: str) -> str:
    if "|" in sentence:
        return sentence
    for start in _CLAUSE_START.finditer(sentence):
        if vocabulary().advice.match(sentence[start.end() :].lower()):
            facts = sentence[: start.start()]
            return facts and facts + ("。" if sentence[-1] in "。！？" else ".")
    return "" if sentence.endswith(("?", "？")) else sentence


def _shortenings(draft: str, grounding: Grounding) -> Iterator[str]:
    """The draft less a yes or no that the results leave open, or less one remark, the shortest first."""
    if (rest := grounding.without_open_verdict(draft)) is not None:
        yield _without(draft, 0, len(draft) - len(rest))
    for start, end in sorted(_pieces(draft), key=lambda piece: piece[1] - piece[0]):
        rest = _without(draft, start, end)
        if grounding.is_remark(draft[:start], draft[start:end], rest):
            yield rest


def _pieces(draft: str) -> Iterator[tuple[int, int]]:
    """Each sentence, its closing clauses and its opening words. A table or a list is never cut."""
    for sentence in _SENTENCE.finditer(draft):
        text, (start, end) = sentence[0], sentence.span()
        if "|" in text or _ITEM.match(draft, draft.rfind("\n", 0, start) + 1):
            continue
        yield start, end
        breaks = [found for found in _BREAK.finditer(text) if _is_closed(text[: found.start()])]
        if breaks and len(text[: breaks[0].start()].split()) <= 4:
            yield start + len(text) - len(text.lstrip()), start + breaks[0].end()
        if not vocabulary().dependent.match(text.lower()):
            yield from ((start + found.start(), start + len(text.rstrip(".!。！:："))) for found in breaks)


def _is_closed(text: str) -> bool:
    return len(re.findall("[(（]", text)) == len(re.findall("[)）]", text))


def _without(draft: str, start: int, end: int) -> str:
    before, after = draft[:start], draft[end:]
    if draft[start:end].count("**") % 2:
        after = after[2:] if after.startswith("**") else f"**{after}"
    if not before.strip() or before.rstrip().endswith((".", "!")):
        after = re.sub(r"^[\s*]*[a-z]+\b(?![-\d])", lambda first: first[0].title(), after)
    return _tidied(before + after)


def _tidied(text: str) -> str:
    return re.sub(r"\n\s*\n", "\n\n", text).strip()
