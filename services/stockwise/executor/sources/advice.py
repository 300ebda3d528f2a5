"""Finds the descriptions that routing will have trouble with."""

from collections.abc import Iterator, Mapping

from stockwise_shared._internal.text.terms import terms

_EMPTY = "get fetch query retrieve return list data information record result api tool 查询 获取 数据 信息 接口"
_LEAST_TERMS = 3
_LEAST_TO_DIFFER = 5


def on_descriptions(added: Mapping[str, str], registered: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Both are descriptions by source. Yields the source and what is wrong."""
    empty = set(terms(_EMPTY))
    seen: dict[int, str] = {}
    others = {name: text for name, text in registered.items() if name not in added}
    for name, description in (others | dict(added)).items():
        telling = frozenset(terms(description)) - empty
        # Two descriptions that differ in one word have a key in common, which saves comparing every pair.
        keys = [hash(telling), *(hash(telling - {term}) for term in telling if len(telling) >= _LEAST_TO_DIFFER)]
        twin = next((seen[key] for key in keys if key in seen), None)
        if name in added and len(telling) < _LEAST_TERMS:
            yield name, "Its description is vague. Say what it answers, and what it does not."
        if name in added and twin and telling:
            yield name, f"Its description is a near-duplicate of {twin}'s. Say how they differ."
        for key in keys:
            seen.setdefault(key, name)
