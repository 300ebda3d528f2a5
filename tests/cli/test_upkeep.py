"""A home's secrets and settings, where they cannot be read."""

import json

import pytest

from stockwise.cli.local.home import Home
from stockwise.cli.local.secrets import HOME_VERSION
from stockwise_shared._internal.errors import StockwiseError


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
    released = home.secrets().model_dump(exclude={"session_private_key", "session_public_key", "sealing_key"})
    del released["postgres"]["accounts"]
    path.write_text(json.dumps(released))

    secrets = home.secrets()

    assert secrets.session_private_key
    assert secrets.sealing_key
    assert secrets == home.secrets()
    assert secrets.postgres == {**released["postgres"], "accounts": secrets.postgres["accounts"]}
    assert secrets.token_private_key == released["token_private_key"]
