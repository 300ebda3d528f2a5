"""The taught words that one asker may know of."""

from collections.abc import Iterable

from stockwise.executor.toolkit.context import Context
from stockwise.executor.warehouse.names.lexicon import Entry
from stockwise.executor.warehouse.names.words import Word
from stockwise_shared.messages import Role


def known_words(ctx: Context, words: Iterable[Word]) -> list[tuple[Word, Entry]]:
    """With what each means. A supervisor who sees everything also gets those whose thing the data no longer has."""
    scope = ctx.scope
    sees_all = scope.warehouses is None and not scope.owner and scope.role.at_least(Role.SUPERVISOR)
    meanings = ((word, ctx.names.meant_by(word)) for word in words)
    return [
        (word, entry.as_choice() if entry else Entry(word.kind, word.code, word.code))
        for word, entry in meanings
        if entry or sees_all
    ]
