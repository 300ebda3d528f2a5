"""Wordings in brief: `(a|b)` is a choice, and `[a|b]` an optional one."""

import re
from collections.abc import Iterator

_INNERMOST = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")


def every(template: str) -> Iterator[str]:
    if found := _INNERMOST.search(template):
        choices = found[1].split("|") if found[1] is not None else ["", *found[2].split("|")]
        for choice in choices:
            yield from every(template[: found.start()] + choice + template[found.end() :])
    elif set(template) & set("()[]|"):
        raise ValueError(f"The brackets do not pair up in {template!r}.")
    else:
        yield template
