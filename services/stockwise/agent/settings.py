"""The agent's settings."""

from typing import Any, Literal

from pydantic import Field, SecretStr

from stockwise_shared._settings import BusSettings, CacheSettings


class AgentSettings(BusSettings, CacheSettings):
    planner: Literal["auto", "builtin", "llm"] = Field(default="auto", description="Which planner chooses the tools.")
    llm_base_url: str | None = Field(default=None, description="An OpenAI-compatible endpoint. Unset: no model.")
    llm_model: str | None = Field(default=None, description="The model's name at that endpoint.")
    llm_api_key: SecretStr | None = Field(default=None, description="The endpoint's key, if it needs one.")
    llm_extra_body: dict[str, Any] = Field(default={}, description="JSON to add to every request to the model.")
    agent_concurrency: int = Field(default=64, ge=2, description="Questions that one agent works on at once.")
    trace_questions: bool = Field(default=False, description="Whether spans carry the question's text.")
