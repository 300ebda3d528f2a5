"""The bus's specification. FastAPI itself serves that of HTTP, at /openapi.json."""

from typing import Any

from fastapi import APIRouter

from stockwise.gateway import asyncapi

router = APIRouter(include_in_schema=False)


@router.get("/asyncapi.json")
def bus_specification() -> dict[str, Any]:
    return asyncapi.document()
