"""What the operations page tells an administrator to do: back up, restore and rotate."""

import json
import shutil

import pytest

from stockwise.cli.local.home import Home
from stockwise.cli.local.secrets import HOME_VERSION
from stockwise.loader import demo
from stockwise_shared._internal.errors import StockwiseError


def test_a_copy_of_a_stopped_home_starts_elsewhere_with_new_secrets(start_stack, make_stack):
    settings = {"now": demo.PINNED_NOW.isoformat(), "tool_timeout_ms": 20_000}
    first = start_stack(**settings).load_demo()
    old_token, old_secrets = first.token(), first.home.secrets()
    answer = first.ask(demo.QUESTIONS["en"][0], old_token)
    assert "Stop it first" in first.run("deploy", "rotate", "tokens", first.home.path, check=False).stderr
    first.stop()

    restored = make_stack(**settings)
    shutil.copytree(first.home.path, restored.home.path)
    restored.run("deploy", "rotate", "services", restored.home.path)
    restored.run("deploy", "rotate", "tokens", restored.home.path, "--overlap")
    restored.start()
    try:
        assert restored.home.secrets().postgres["reader"] != old_secrets.postgres["reader"]
        for token in (old_token, restored.token()):
            assert restored.ask(demo.QUESTIONS["en"][0], token)["text"] == answer["text"]
        assert restored.request("GET", f"/v1/questions/{answer['id']}").json()["answer"] == answer
    finally:
        restored.stop()

    restored.run("deploy", "rotate", "tokens", restored.home.path, "--overlap")
    assert old_secrets.token_public_key not in restored.home.secrets().token_public_key


def test_a_later_releases_home_is_refused_and_its_additions_are_kept(tmp_path):
    home, path = Home(tmp_path), tmp_path / "secrets.json"
    path.write_text(json.dumps({**home.secrets().model_dump(), "added": "later"}))
    home.save_secrets(home.secrets().with_new_service_secrets())
    assert json.loads(path.read_text())["added"] == "later"
    path.write_text(json.dumps({"version": HOME_VERSION + 1}))
    with pytest.raises(StockwiseError, match="later release"):
        home.secrets()


def test_a_dotenv_that_is_not_utf8_is_named(make_stack):
    stack = make_stack()
    (stack.folder / ".env").write_text("STOCKWISE_PLANNER=builtin\n", encoding="utf-16")
    assert "Save it as UTF-8" in stack.run("up", check=False).stderr


def test_the_first_releases_secrets_gain_what_they_lack_and_lose_nothing(tmp_path):
    home, path = Home(tmp_path), tmp_path / "secrets.json"
    released = home.secrets().model_dump(exclude={"session_private_key", "session_public_key"})
    del released["postgres"]["accounts"]
    path.write_text(json.dumps(released))

    secrets = home.secrets()

    assert secrets.session_private_key
    assert secrets == home.secrets()
    assert secrets.postgres == {**released["postgres"], "accounts": secrets.postgres["accounts"]}
    assert secrets.token_private_key == released["token_private_key"]
