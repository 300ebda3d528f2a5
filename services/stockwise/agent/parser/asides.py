"""Whether the goods that a remark names narrow the question beside it."""

from collections.abc import Sequence
from dataclasses import replace

from stockwise.agent.parser import subjects
from stockwise.agent.parser.binding import Request
from stockwise.agent.parser.subjects import COUNTED, WORK
from stockwise.agent.parser.tokens import UNKNOWN, Token
from stockwise.agent.parser.vocabulary import Vocabulary


def weighed(request: Request, asked: Sequence[Token], remarks: Sequence[Token], vocabulary: Vocabulary) -> Request:
    """It keeps goods that it needs, loses those of a topic that the asker has left, and is unsure of the rest."""
    own = [token for token in asked if not token.optional]
    symbols = {token.symbol for token in own}
    goods = subjects.bound(request, asked)
    if not goods or request.intent.subject or request.intent.writes or "refer" in symbols:
        return request
    unsure = replace(request, unsure_of=goods)
    is_strange = any(token.symbol in (UNKNOWN, "foreign") for token in remarks)
    # "I spilled oat milk", "my headlamp is broken"
    is_personal = any(t.text in vocabulary.first_person and (is_strange or _owns(t, goods)) for t in remarks)
    is_enquiry = not is_personal and any(token.text in vocabulary.enquiries for token in remarks)
    turns = _turns_from(goods, own, remarks, vocabulary)
    is_narrowed = any(token.is_thing or token.is_value for token in own)
    if subjects.leans(request, own) or subjects.lacks_goods(own, vocabulary):
        is_whole = is_narrowed and not symbols.isdisjoint(vocabulary.heads)
        return unsure if is_whole and (is_personal or turns or is_strange) and not is_enquiry else request
    if turns:
        is_left = (is_strange or is_personal) and not is_enquiry and not symbols.isdisjoint(COUNTED | {"how_many"})
        return replace(request, said=request.said_without(goods), name="") if is_left else unsure
    # "Oat milk is low. Any open orders?" is all in the warehouse's words, and so on one topic.
    states = (t for t in remarks if vocabulary.weighs(t) and not t.is_value and t.symbol not in COUNTED)
    is_on_topic = any(states) or symbols.isdisjoint(WORK | {"@location", "@zone"}) or (is_enquiry and not is_narrowed)
    return request if is_on_topic and not (is_strange or is_personal) else unsure


def _turns_from(goods: Sequence[Token], own: Sequence[Token], remarks: Sequence[Token], vocabulary: Vocabulary) -> bool:
    """Whether a word such as "anyway" stands between the goods and the question."""
    point = next((token.start for token in own if vocabulary.weighs(token)), goods[0].start)
    first, last = sorted((point, goods[0].start))
    return any(first < token.start < last and token.text in vocabulary.turns for token in (*own, *remarks))


def _owns(speaker: Token, goods: Sequence[Token]) -> bool:
    return any(0 <= token.start - speaker.end <= 1 for token in goods)
