"""Server-sent events."""

from collections.abc import AsyncIterator

from fastapi.responses import StreamingResponse

MEDIA_TYPE = "text/event-stream"


def event(data: str, name: str | None = None) -> str:
    """`data` is one line, as compact JSON is."""
    return f"event: {name}\ndata: {data}\n\n" if name else f"data: {data}\n\n"


def stream(events: AsyncIterator[str]) -> StreamingResponse:
    # nginx would otherwise hold the events back until the last one.
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return StreamingResponse(events, media_type=MEDIA_TYPE, headers=headers)
