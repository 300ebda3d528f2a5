"""OpenAI's chat format, so that a chat client can be the frontend."""

import json
import time
from collections.abc import AsyncIterator
from typing import Any

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from stockwise.gateway import chat_chores, errors, events
from stockwise.gateway.dependencies import Caller, Language, QuestionId, Services, Token
from stockwise_shared.messages import MAX_QUESTION_CHARS, Answer, Status

router = APIRouter(prefix="/v1", tags=["chat"], responses=errors.DOCUMENTED)

MODEL = "stockwise"
_EARLIER_TURNS = 5


class Part(BaseModel):
    text: str | None = None


class ChatMessage(BaseModel):
    role: str
    content: str | list[Part] | None = None

    def text(self) -> str:
        if isinstance(self.content, list):
            return "\n".join(part.text for part in self.content if part.text).strip()
        return (self.content or "").strip()


class StreamOptions(BaseModel):
    include_usage: bool | None = False


class Chat(BaseModel):
    """Other fields, such as `temperature` and `tools`, are accepted and ignored."""

    model: str = MODEL
    messages: list[ChatMessage] = Field(description="Only the user's turns are read. The last is the question.")
    stream: bool | None = False
    stream_options: StreamOptions | None = None


@router.get("/models")
async def list_models(_: Caller) -> dict[str, Any]:
    return {"object": "list", "data": [_model()]}


@router.get(f"/models/{MODEL}")
async def model(_: Caller) -> dict[str, Any]:
    return _model()


def _model() -> dict[str, Any]:
    return {"id": MODEL, "object": "model", "created": 0, "owned_by": MODEL}


@router.post("/chat/completions", response_model=None, responses={200: {"content": {events.MEDIA_TYPE: {}}}})
async def complete(
    chat: Chat, request: Request, token: Token, question_id: QuestionId, language: Language, services: Services
) -> dict[str, Any] | StreamingResponse:
    """The answer as Markdown. The extra field `stockwise` holds the Answer itself."""
    if chat.model != MODEL:
        raise HTTPException(404, f"The only model is {MODEL}.")
    *earlier, text = [message.text() for message in chat.messages if message.role == "user"] or [""]
    if reply := chat_chores.reply_to(text, earlier):
        await services.identify(token)
        answer = Answer(id=question_id, session_id="", status=Status.ANSWERED, text=reply, planner="none", trace_id="")
        return _completion(chat, answer, [reply])
    if not 0 < len(text) <= MAX_QUESTION_CHARS:
        raise HTTPException(400, f"The last user message must have 1 to {MAX_QUESTION_CHARS:,} characters of text.")
    earlier = [turn for turn in earlier if 0 < len(turn) <= MAX_QUESTION_CHARS][-_EARLIER_TURNS:]
    answer = await services.client.ask(text, token=token, question_id=question_id, earlier=earlier, language=language)
    paragraphs = request.app.state.markdown.paragraphs(answer, services.settings.link(f"question={answer.id}"))
    return _completion(chat, answer, paragraphs)


def _completion(chat: Chat, answer: Answer, paragraphs: list[str]) -> dict[str, Any] | StreamingResponse:
    if chat.stream:
        with_usage = bool(chat.stream_options and chat.stream_options.include_usage)
        return events.stream(_chunks(answer, paragraphs, with_usage))
    message = {"role": "assistant", "content": "\n\n".join(paragraphs)}
    return {
        **_head(answer, "chat.completion"),
        "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
        "usage": _usage(answer),
        "stockwise": answer.model_dump(mode="json"),
    }


async def _chunks(answer: Answer, paragraphs: list[str], with_usage: bool) -> AsyncIterator[str]:
    """Code words the whole answer in one go, so the chunks come all at once."""
    head = _head(answer, "chat.completion.chunk")

    def chunk(delta: dict[str, str], finish_reason: str | None = None, **more: Any) -> str:
        choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
        return events.event(json.dumps({**head, "choices": [choice], **more}))

    yield chunk({"role": "assistant", "content": paragraphs[0]})
    for paragraph in paragraphs[1:]:
        yield chunk({"content": f"\n\n{paragraph}"})
    yield chunk({}, "stop", stockwise=answer.model_dump(mode="json"))
    if with_usage:
        yield events.event(json.dumps({**head, "choices": [], "usage": _usage(answer)}))
    yield events.event("[DONE]")


def _head(answer: Answer, kind: str) -> dict[str, Any]:
    return {"id": f"chatcmpl-{answer.id}", "object": kind, "created": int(time.time()), "model": MODEL}


def _usage(answer: Answer) -> dict[str, int]:
    prompt, completion = answer.usage.prompt_tokens, answer.usage.completion_tokens
    return {"prompt_tokens": prompt, "completion_tokens": completion, "total_tokens": prompt + completion}
