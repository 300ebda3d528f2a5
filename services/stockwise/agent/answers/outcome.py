"""How a turn ends. Its status follows from the results' codes, and never from what a planner says of them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from stockwise.agent.answers.screening import strings_in
from stockwise.agent.phrases import phrases
from stockwise.agent.planning import Evidence, Turn
from stockwise_shared._internal.contracts.standing import TOOLS as STANDING_TOOLS
from stockwise_shared.messages import Choice, Code, Status, Table, ToolResult

_STATUS = {
    Code.NEEDS_APPROVAL: Status.NEEDS_APPROVAL,
    Code.UNAVAILABLE: Status.UNAVAILABLE,
    Code.TIMED_OUT: Status.UNAVAILABLE,
    Code.FORBIDDEN: Status.DENIED,
    Code.CONFLICT: Status.DENIED,
    Code.AMBIGUOUS: Status.CLARIFY,
    Code.NOT_FOUND: Status.NOT_FOUND,
    Code.BAD_ARGUMENTS: Status.CLARIFY,
    Code.NOT_RECORDED: Status.UNSUPPORTED,
    Code.OK: Status.ANSWERED,
}
"""Of several results, the one that stands first here decides."""


@dataclass(frozen=True)
class Outcome:
    status: Status
    text: str
    cited: Sequence[Evidence] = ()
    choices: Sequence[Choice] = ()
    without_tables: Collection[str] = ()
    """The ids of those cited that gave only single facts."""

    def tables(self) -> list[Table]:
        whole = (item for item in self.cited if item.id not in self.without_tables)
        # A table names its call so that it can be exported, which only a tool of the catalog can be.
        named = ((item, None if item.call.tool in STANDING_TOOLS else item.id) for item in whole)
        return [table for item, call_id in named for table in item.result.tables(call_id)]


def plain(status: Status, language: str, sentence: str) -> Outcome:
    return Outcome(status, phrases.say(language, f"turn.{sentence}"))


def reported(evidence: Sequence[Evidence], language: str, opening: str = "") -> Outcome:
    """The tools' own sentences."""
    if not evidence:
        return plain(Status.UNSUPPORTED, language, "gave_up")
    deciding = min((item.result for item in evidence), key=lambda result: list(_STATUS).index(result.code))
    text = phrases.join(language, dict.fromkeys([opening, *(item.result.message for item in evidence)]))
    return Outcome(_STATUS[deciding.code], text, evidence, deciding.choices)


def unfinished(evidence: Sequence[Evidence], language: str, status: Status) -> Outcome:
    """What was found, said to be only a part. A failure among it explains more than that does, and is kept."""
    found = reported([item for item in evidence if item.result.code is not Code.BAD_ARGUMENTS], language)
    if found.status not in (Status.ANSWERED, Status.NEEDS_APPROVAL):
        return found
    text = phrases.join(language, [phrases.say(language, "turn.gave_up_partly"), found.text])
    return replace(found, status=status if found.status is Status.ANSWERED else found.status, text=text)


def with_withheld_write(outcome: Outcome, turn: Turn) -> Outcome:
    """Someone who asked for a change must not take a list of stock for its confirmation."""
    if not any(refusal["refused"] == "tainted" for refusal in turn.tally.refused):
        return outcome
    notice = phrases.say(turn.language, "turn.write_withheld")
    return replace(outcome, text=phrases.join(turn.language, dict.fromkeys([outcome.text, notice])))


def standing(rounds: Sequence[Sequence[Evidence]]) -> list[Evidence]:
    """The results that an answer must account for: all but the false starts that a later round made up for."""
    kept: list[Evidence] = []
    for results in rounds:
        kept = [item for item in kept if not any(_makes_up_for(later, item) for later in results)]
        kept += results
    return kept


def _makes_up_for(later: Evidence, earlier: Evidence) -> bool:
    if earlier.result.code is Code.BAD_ARGUMENTS:
        return later.result.code is Code.OK or later.call.tool == earlier.call.tool
    if later.result.code is Code.OK and _renames(later, earlier):
        return True
    # The same thing, asked of another tool. Finding some other thing does not make up for not finding this one.
    asked, asked_later = earlier.call.arguments.values(), later.call.arguments.values()
    return (
        earlier.result.code in (Code.NOT_FOUND, Code.NOT_RECORDED)
        and later.result.code is Code.OK
        and all(value in asked_later for value in asked)
    )


def unknown_word(result: ToolResult) -> str | None:
    """What was not found, if it was a word. No other code can stand in for a code."""
    typed = result.data.get("typed")
    is_word = isinstance(typed, str) and not any(map(str.isdigit, typed))
    return typed if is_word and result.code is Code.NOT_FOUND else None


def _renames(later: Evidence, earlier: Evidence) -> bool:
    """The same call with another word for what was not found, as "beverages" for "drinks", and nothing left out."""
    if later.call.tool != earlier.call.tool or not (word := unknown_word(earlier.result)):
        return False
    before, after = (list(strings_in(item.call.arguments)) for item in (earlier, later))
    return len(after) >= len(before) and {one for one in before if one not in after} == {word}
