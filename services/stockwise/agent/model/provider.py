"""The request to the model: its deadline, its retries and its span."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any

import openai
from opentelemetry.trace import SpanKind, StatusCode

from stockwise.agent.model.completion import Completion, read_completion
from stockwise.agent.model.faults import ProviderFault, may_pass
from stockwise.agent.settings import ModelSettings
from stockwise_shared._internal.telemetry import meter, tracer

_tokens = meter.create_histogram("gen_ai.client.token.usage", "{token}", "Tokens in one request to the model.")
_RETRY_PAUSES_S = (0.2, 1.0)
_LONGEST_RETRY_AFTER_S = 5


class Provider:
    def __init__(self, settings: ModelSettings) -> None:
        self._key = settings.llm_api_key.get_secret_value() if settings.llm_api_key else None
        # Never None, or the SDK would send this endpoint the OPENAI_API_KEY of the environment.
        key = self._key or "none"
        self._client = openai.AsyncOpenAI(base_url=settings.llm_base_url, api_key=key, max_retries=0, timeout=None)
        self._model = settings.llm_model or ""
        self._extra_body = settings.llm_extra_body

    def without_key(self, text: str) -> str:
        """Some providers quote the key that they refuse."""
        return text.replace(self._key, "***") if self._key else text

    async def close(self) -> None:
        await self._client.close()

    async def complete(
        self, messages: Sequence[Mapping[str, Any]], tools: Sequence[Mapping[str, Any]], timeout_s: float
    ) -> Completion:
        """Raises `ProviderFault` for anything but a usable reply in time."""
        body = {"model": self._model, "messages": messages, **({"tools": tools} if tools else {}), **self._extra_body}
        attributes = {
            "gen_ai.operation.name": "chat",
            "gen_ai.provider.name": "openai",
            "gen_ai.request.model": self._model,
            "server.address": self._client.base_url.host,
        }
        # A provider's error may quote the question, so no exception is recorded on the span.
        with tracer.start_as_current_span(
            f"chat {self._model}", None, SpanKind.CLIENT, attributes, record_exception=False
        ) as span:
            try:
                # The SDK's own timeout starts again with every keep-alive byte.
                async with asyncio.timeout(timeout_s):
                    completion = await self._with_retries(body)
            except (TimeoutError, openai.OpenAIError, ValueError) as error:
                fault = ProviderFault(error)
                span.set_attribute("error.type", fault.cause)
                span.set_status(StatusCode.ERROR)
                raise fault from None
            for kind, count in (("input", completion.prompt_tokens), ("output", completion.completion_tokens)):
                span.set_attribute(f"gen_ai.usage.{kind}_tokens", count)
                _tokens.record(count, {**attributes, "gen_ai.token.type": kind})
            return completion

    async def _with_retries(self, body: dict[str, Any]) -> Completion:
        for pause in _RETRY_PAUSES_S:
            try:
                return await self._request(body)
            except openai.APIStatusError as error:
                if not may_pass(error):
                    raise
                asked = error.response.headers.get("retry-after", "")
                if asked.isdigit() and int(asked) > _LONGEST_RETRY_AFTER_S:
                    raise
                await asyncio.sleep(int(asked) if asked.isdigit() else pause)
            except (openai.APIConnectionError, ValueError):
                await asyncio.sleep(pause)
        return await self._request(body)

    async def _request(self, body: dict[str, Any]) -> Completion:
        # As plain JSON, since the SDK's types promise more than providers keep.
        return read_completion(await self._client.post("/chat/completions", body=body, cast_to=object))
