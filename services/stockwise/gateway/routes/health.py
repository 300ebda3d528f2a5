"""Whether the gateway is alive, and whether a question can be answered."""

from fastapi import APIRouter, Response
from pydantic import BaseModel

from stockwise.gateway.dependencies import Services

router = APIRouter(tags=["health"])

_ANSWERING = ("router", "agent", "executor")


class Liveness(BaseModel):
    alive: bool = True


class Readiness(BaseModel):
    ready: bool
    services: dict[str, bool]


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def alive() -> Liveness:
    return Liveness()


@router.head("/readyz", include_in_schema=False)
@router.get("/readyz", responses={503: {"model": Readiness}})
async def ready(services: Services, response: Response) -> Readiness:
    """200 only when a question can be answered. That can do without the audit service, whose events wait in NATS."""
    states = await services.states((*_ANSWERING, "audit"))
    can_answer = all(states[name] for name in _ANSWERING)
    response.status_code = 200 if can_answer else 503
    return Readiness(ready=can_answer, services=states)
