import json
import re
from collections import Counter

from stockwise.gateway import page_features
from stockwise_shared._internal.text.phrases import LANGUAGES
from stockwise_shared.messages import Code, EventKind, Role, Status


def test_each_language_has_every_word_that_the_page_uses():
    scripts = "".join(path.read_text() for path in page_features.FOLDER.glob("[sf]*/**/*.js"))
    used = set(re.findall(r'\bt\("([\w.]+)"', scripts))
    for prefix, values in {"status": Status, "code": Code, "role": Role, "step": EventKind}.items():
        used |= {f"{prefix}.{value.value}" for value in values}
    first, *others = (page_features.words(language) for language in LANGUAGES)
    assert used <= first.keys()
    assert all(words.keys() == first.keys() for words in others)


def test_no_feature_redefines_a_word():
    keys = Counter(key for path in page_features.word_files("en") for key in json.loads(path.read_bytes()))
    assert [key for key, count in keys.items() if count > 1] == []


def test_the_page_loads_without_a_token_and_from_nowhere_else(stack):
    reply = stack.http.get("/")
    assert reply.status_code == 200
    assert "default-src 'none'" in reply.headers["Content-Security-Policy"]
    assert stack.http.get("/page/%2e%2e/settings.py").status_code == 404
