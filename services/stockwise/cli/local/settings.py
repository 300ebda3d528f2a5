"""The settings of the commands. They come from the environment, `.env` in the current folder, or the home."""

import os
from pathlib import Path
from typing import Any

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import AwareDatetime, Field, SecretStr, TypeAdapter, ValidationError
from pydantic_settings import SettingsConfigDict

from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.settings import CacheSettings

KEPT_SETTINGS = "settings.json"
"""In a restored home, the settings that it was backed up with."""


class CommandSettings(CacheSettings):
    model_config = SettingsConfigDict(env_file=".env", env_file_encoding="utf-8-sig", extra="ignore")

    home: Path = Field(
        default_factory=lambda: user_data_path("stockwise"), description="The data folder of `up` and `demo`."
    )
    host: str = Field(default="127.0.0.1", description="The address that the gateway listens on.")
    now: AwareDatetime | None = Field(default=None, description="Where the demo's history ends.")
    port: int | None = Field(default=None, ge=1, le=65535, description="The gateway's port.")
    nats_port: int | None = Field(default=None, ge=1, le=65535, description="The port of the NATS that `up` starts.")
    nats_server: Path | None = Field(default=None, description="The `nats-server` program to start.")
    postgres_bin: Path | None = Field(default=None, description="The folder that holds `initdb` and `postgres`.")

    token: SecretStr | None = Field(default=None, description="The user's token for `ask`, `approve` and `audit`.")
    url: str | None = Field(default=None, description="A deployment's gateway.")
    token_private_key: SecretStr | None = Field(
        default=None, description="The PEM key that signs a deployment's tokens."
    )
    loader_database_url: SecretStr | None = Field(
        default=None, description="A deployment's PostgreSQL, as the loader role."
    )
    nats_url: str | None = Field(default=None, description="A deployment's NATS servers.")
    nats_admin_password: SecretStr | None = Field(
        default=None, description="The password of a deployment's NATS login `admin`."
    )
    nats_ca_file: Path | None = Field(default=None, description="Turns on TLS to NATS, trusting this authority.")

    def __init__(self, **given: Any) -> None:
        # Read here, `.env` fails with a sentence, where the library would with a traceback.
        outside = _outside()
        kept = {name.removeprefix("STOCKWISE_").lower(): value for name, value in _kept(outside).items() if value}
        given = kept | given
        super().__init__(**given)


def variables() -> dict[str, str]:
    """The environment, over whatever `.env` sets, over what the home keeps."""
    outside = _outside()
    return _kept(outside) | outside


def _outside() -> dict[str, str]:
    return {**{name: value for name, value in _dotenv().items() if value is not None}, **os.environ}


def _kept(outside: dict[str, str]) -> dict[str, str]:
    """Those that are not set outside."""
    file = Path(outside.get("STOCKWISE_HOME") or user_data_path("stockwise")).expanduser() / KEPT_SETTINGS
    if not os.access(file, os.F_OK):
        return {}
    try:
        kept = TypeAdapter(dict[str, str]).validate_json(file.read_text(encoding="utf-8-sig"))
    except (ValidationError, UnicodeError):
        raise StockwiseError(f"{file} must be a JSON object in UTF-8, with each value in quotes.") from None
    except OSError as error:
        raise StockwiseError(f"Could not read {file}: {error.strerror}.") from None
    return {name: value for name, value in kept.items() if name not in outside}


def _dotenv() -> dict[str, str | None]:
    try:
        return dotenv_values(".env", encoding="utf-8-sig")
    except UnicodeError:
        raise StockwiseError("Could not read .env. Save it as UTF-8.") from None
    except OSError as error:
        raise StockwiseError(f"Could not read .env: {error.strerror}.") from None
