import shutil
from pathlib import Path

import pytest

from tests.fixtures.stack import Stack

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="package")
def checkout(tmp_path_factory):
    """A copy of the deployment files, after `stockwise deploy write` with a `.env` beside them."""
    folder = tmp_path_factory.mktemp("checkout")
    shutil.copytree(ROOT / "deploy", folder / "deploy", ignore=shutil.ignore_patterns("secrets"))
    shutil.copy(ROOT / "docker-compose.yml", folder)
    bot = "STOCKWISE_WECOM_BOT_ID=aib1\nSTOCKWISE_WECOM_SECRET=wecom-key\nCOMPOSE_PROFILES=bot-wecom,commands\n"
    (folder / ".env").write_text(f"STOCKWISE_LLM_API_KEY='model $key #1'\nSTOCKWISE_SECRET_CARRIER=carrier-key\n{bot}")
    Stack(folder).run("deploy", "write", "--frontend", "kiosk")
    return folder
