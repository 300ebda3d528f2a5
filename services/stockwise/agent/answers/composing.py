"""An answer from the facts that a model referred to: they come first, and then all that they are of."""

from collections.abc import Sequence
from dataclasses import replace

from stockwise.agent.answers.calculations import Worked, worked
from stockwise.agent.answers.facts import BadReference, Fact, Reference, fact_of
from stockwise.agent.answers.outcome import Outcome, plain, reported
from stockwise.agent.phrases import phrases
from stockwise.agent.planning import Compose, Evidence, Turn
from stockwise_shared.messages import Code, Status


def composed(move: Compose, standing: Sequence[Evidence], turn: Turn) -> Outcome:
    """Raises `BadReference`. A lookup among `standing` that failed is told of, whether or not it was referred to."""
    language = turn.language
    calculations = [worked(one, move.results, turn) for one in move.calculate]
    references = [Reference.read(text, move.results) for text in dict.fromkeys(move.show)]
    whole = [one.evidence for one in references if one.is_whole and one.evidence.result.code is Code.OK]
    used = [fact for one in calculations for fact in (one.a, one.b) if fact]
    shown = [fact for one in references if not one.is_whole and (fact := fact_of(one, language)) not in used]
    failed = [item for item in standing if item.result.code not in (Code.OK, Code.BAD_ARGUMENTS)]
    if not (whole or used or shown):
        if failed:
            return reported(failed, language)
        if not move.partly:
            raise BadReference("nothing")
        return plain(Status.UNSUPPORTED, language, "no_tool")

    behind = _once([fact.evidence for fact in (*used, *shown)])
    # Only a query can say apart what its figures are of. Any other result's own sentence has to.
    whole = _once([*whole, *(item for item in behind if not item.result.parts)])
    cited = _once([*behind, *whole, *failed])
    wording = _Wording(language, behind, whole)
    sentences = [
        *([phrases.say(language, "turn.gave_up_partly")] if move.partly else []),
        *map(wording.calculation, calculations),
        *map(wording.fact, shown),
        *wording.understood(),
        *wording.messages([*whole, *failed], cited),
    ]
    outcome = reported(cited, language)
    return replace(
        outcome,
        status=Status.UNSUPPORTED if move.partly and not failed else outcome.status,
        text=phrases.join(language, dict.fromkeys(sentences)),
        without_tables=[item.id for item in behind if item not in whole],
    )


class _Wording:
    """What all the facts' results have in common is said once. What tells them apart stands beside each fact."""

    def __init__(self, language: str, behind: Sequence[Evidence], whole: Sequence[Evidence]) -> None:
        self._language = language
        abouts = [item.result.parts.about if item.result.parts else [] for item in behind]
        self._shared = [part for about in abouts[:1] for part in about if all(part in other for other in abouts)]
        self._apart = [item.result.parts for item in behind if item not in whole and item.result.parts]

    def calculation(self, one: Worked) -> str:
        b = one.b and self._said(one.b, one.b.said)
        return self._say(one.sentence, a=self._said(one.a, one.a.clause), b=b, **one.values)

    def fact(self, fact: Fact) -> str:
        return self._say("fact", said=self._said(fact, fact.clause))

    def understood(self) -> list[str]:
        """Unless the results' own messages follow, which say it."""
        about = [self._say("about", about=self._shared)] if self._apart and self._shared else []
        return [*about, *(note for parts in self._apart for note in parts.notes)]

    def messages(self, whole: Sequence[Evidence], cited: Sequence[Evidence]) -> list[str]:
        """With the time of the data once, at the end."""
        moments = [item.result.as_of for item in cited if item.result.as_of and item.result.parts]
        ending = self._say("as_of", moment=min(moments)) if moments else ""
        return [*(item.result.message.removesuffix(ending) for item in whole), ending]

    def _said(self, fact: Fact, said: str) -> str:
        parts = fact.evidence.result.parts
        own = [part for part in parts.about if part not in self._shared] if parts else []
        return self._say("placed", said=said, subject=fact.subject, about=own, is_row=fact.measure is None)

    def _say(self, sentence: str, /, **values: object) -> str:
        return phrases.say(self._language, f"facts.{sentence}", **values)


def _once(evidence: Sequence[Evidence]) -> list[Evidence]:
    return list({item.id: item for item in evidence}.values())
