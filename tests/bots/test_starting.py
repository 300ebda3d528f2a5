"""What is said when a bot cannot start. The notifier's stack shows that `up` starts one that can."""

import pytest
from pydantic import ValidationError

from stockwise.bots.settings import SlackSettings
from stockwise.cli.local import bots
from stockwise_shared.client import StockwiseError


def test_half_a_bots_settings_are_refused():
    assert bots.configured({"STOCKWISE_WECOM_BOT_ID": ""}) == []
    with pytest.raises(StockwiseError, match="also needs STOCKWISE_WECOM_SECRET"):
        bots.configured({"STOCKWISE_WECOM_BOT_ID": "aib1"})


def test_a_token_never_crosses_a_network_in_the_clear():
    with pytest.raises(ValidationError, match="must start with https"):
        SlackSettings(nats_password="p", slack_app_token="a", slack_bot_token="b", slack_url="http://slack.example")


def test_up_names_a_missing_extra(make_stack, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys\nsys.modules['aibot'] = None\n")
    settings = {"wecom_bot_id": "aib1", "wecom_secret": "s", "wecom_url": "wss://127.0.0.1:1"}
    stack = make_stack(env={"PYTHONPATH": str(tmp_path)}, **settings)
    assert "uv sync --extra wecom" in stack.run("up", check=False).stderr
