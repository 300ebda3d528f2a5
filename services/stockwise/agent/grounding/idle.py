"""Words that claim nothing one by one can still say something together: "we are working on it"."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from stockwise.agent.grounding.clauses import clauses_in
from stockwise.agent.grounding.records import WHEN
from stockwise.agent.grounding.tokens import Token, kinds_of
from stockwise.agent.grounding.vocabulary import vocabulary

_CHECKED = ("term", "number", "day", "time", "said")


def idle_talk(text: str, tokens: Sequence[Token], own_words: set[str]) -> Iterator[str]:
    """The reasons and clauses that hold nothing to check. `own_words` are those of the results."""
    words = vocabulary()
    for found in words.reason.finditer(text):
        following = (token for token in tokens if token.start >= found.end())
        reason = takewhile(lambda token: token.text not in ",.;。\n", following)
        if not any(one.kind in _CHECKED or (one.kind == "name" and WHEN in kinds_of(one.value)) for one in reason):
            yield f'no result gives the reason after "{found[0]}"'
    clauses = clauses_in(tokens)
    asides = [inner for clause in clauses for _, aside in clause.asides for inner in clauses_in(aside)]
    for clause in [*clauses, *asides]:
        if clause.closed_by != "colon" and not clause.of("name", "excluded", *_CHECKED):
            said = " ".join(token.text for token in clause.of("word"))
            # Nothing can be checked of "the customer has it".
            of_people = any(unit.value in ("partner", "operator") for unit in clause.of("unit"))
            if of_people or not own_words >= set(words.stems(said)) - words.framing:
                yield f'no result says "{" ".join(token.text for token in clause.tokens)}"'
