import json
import re
from pathlib import Path

from stockwise import gateway
from stockwise_shared._internal.text.phrases import LANGUAGES
from stockwise_shared.messages import Code, EventKind, Role, Status

PAGE = Path(gateway.__file__).with_name("page")


def test_each_language_has_every_word_that_the_page_uses():
    scripts = "".join(path.read_text() for path in PAGE.glob("scripts/*.js"))
    used = set(re.findall(r'\bt\("([\w.]+)"', scripts))
    for prefix, values in {"status": Status, "code": Code, "role": Role, "step": EventKind}.items():
        used |= {f"{prefix}.{value.value}" for value in values}
    first, *others = (json.loads((PAGE / "words" / f"{language}.json").read_text()) for language in LANGUAGES)
    assert used <= first.keys()
    assert all(words.keys() == first.keys() for words in others)


def test_the_page_loads_without_a_token_and_from_nowhere_else(stack):
    reply = stack.http.get("/")
    assert reply.status_code == 200
    assert "default-src 'none'" in reply.headers["Content-Security-Policy"]
    assert stack.http.get("/page/%2e%2e/settings.py").status_code == 404
