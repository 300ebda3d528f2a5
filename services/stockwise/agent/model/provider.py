"""The request to the model: its deadline, its retries and its span."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any

import openai
from opentelemetry.trace import SpanKind, StatusCode

from stockwise.agent.model.completion import Completion, read_completion
from stockwise.agent.planning import PlannerDown
from stockwise_shared._internal.telemetry import meter, tracer

_tokens = meter.create_histogram("gen_ai.client.token.usage", "{token}", "Tokens in one request to the model.")
_RETRY_PAUSES_S = (0.2, 1.0)
_LONGEST_RETRY_AFTER_S = 5
_NO_BALANCE = ("quota", "balance", "billing", "credit", "arrearage", "余额", "欠费")


class Provider:
    def __init__(self, base_url: str, model: str, api_key: str | None, extra_body: Mapping[str, Any]) -> None:
        # Never None, or the SDK would send this endpoint the OPENAI_API_KEY of the environment.
        self._client = openai.AsyncOpenAI(base_url=base_url, api_key=api_key or "none", max_retries=0, timeout=None)
        self._model = model
        self._extra_body = extra_body

    async def close(self) -> None:
        await self._client.close()

    async def complete(
        self, messages: Sequence[Mapping[str, Any]], tools: Sequence[Mapping[str, Any]], timeout_s: float
    ) -> Completion:
        """Raises `PlannerDown` for anything but a usable reply in time."""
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
                cause = str(getattr(error, "status_code", type(error).__name__))
                span.set_attribute("error.type", cause)
                span.set_status(StatusCode.ERROR)
                raise PlannerDown(f"The model's endpoint gave no usable reply ({cause}).") from None
            for kind, count in (("input", completion.prompt_tokens), ("output", completion.completion_tokens)):
                span.set_attribute(f"gen_ai.usage.{kind}_tokens", count)
                _tokens.record(count, {**attributes, "gen_ai.token.type": kind})
            return completion

    async def _with_retries(self, body: dict[str, Any]) -> Completion:
        for pause in _RETRY_PAUSES_S:
            try:
                return await self._request(body)
            except openai.APIStatusError as error:
                if not _may_pass(error):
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


def _may_pass(error: openai.APIStatusError) -> bool:
    if error.status_code == 429:
        return not any(word in error.response.text.lower() for word in _NO_BALANCE)
    return error.status_code == 408 or error.status_code >= 500
