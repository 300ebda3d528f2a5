"""`stockwise model`."""

import asyncio
import os

from cyclopts import App

from stockwise.agent.model import probe
from stockwise.agent.model.provider import Provider
from stockwise.agent.settings import ModelSettings
from stockwise.cli.local.environment import for_service
from stockwise.cli.local.settings import variables
from stockwise_shared._internal.errors import StockwiseError

app = App(name="model", help="Try the language model that the settings name.")


@app.command
def check() -> None:
    """Send the model three requests that hold none of your data. If one fails, name the cause and what mends it."""
    os.environ.update(for_service("agent", variables()))
    settings = ModelSettings()
    if not (settings.llm_base_url and settings.llm_model):
        raise StockwiseError("No model is set. Set STOCKWISE_LLM_BASE_URL and STOCKWISE_LLM_MODEL.")
    asyncio.run(_check(settings))
    print(f"{settings.llm_model} can be used.")


async def _check(settings: ModelSettings) -> None:
    provider = Provider(settings)
    try:
        async for passed in probe.checks(provider, settings.llm_timeout_s):
            print(passed, flush=True)
    finally:
        await provider.close()
