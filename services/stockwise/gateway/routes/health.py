"""Whether the gateway is alive, and whether a question can be answered."""

from importlib.metadata import version
from typing import Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from stockwise.gateway import errors
from stockwise.gateway.dependencies import Admin, Services
from stockwise_shared._internal.bus.permissions import SERVICES

router = APIRouter(tags=["health"])

_ANSWERING = ("router", "agent", "executor")
_BEHIND = tuple(name for name in SERVICES if name != "gateway")


class Liveness(BaseModel):
    alive: bool = True


class Readiness(BaseModel):
    ready: bool
    services: dict[str, bool]


class Health(BaseModel):
    release: str
    services: dict[str, Literal["silent", "unready"] | None] = Field(description="Null for one that is well.")
    bots: dict[str, bool] = Field(description="By app, each bot that runs, and whether it is connected to its app.")


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def alive() -> Liveness:
    return Liveness()


@router.head("/readyz", include_in_schema=False)
@router.get("/readyz", responses={503: {"model": Readiness}})
async def ready(services: Services, response: Response) -> Readiness:
    """200 only when a question can be answered. That can do without the others, whose work waits for them."""
    states = {name: problem is None for name, problem in (await services.problems(_BEHIND)).items()}
    can_answer = all(states[name] for name in _ANSWERING)
    response.status_code = 200 if can_answer else 503
    return Readiness(ready=can_answer, services=states)


@router.get("/v1/health", responses=errors.DOCUMENTED)
async def health(_: Admin, services: Services) -> Health:
    """For admins: whether each service replies, and whether it has what it needs."""
    bots = await services.bots()
    problems = {"gateway": None, **await services.problems(_BEHIND)}
    return Health(release=version("stockwise"), services=problems, bots=bots)
