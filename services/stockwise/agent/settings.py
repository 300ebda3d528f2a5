"""The agent's settings."""

from typing import Any, Literal, Self

from pydantic import Field, SecretStr, model_validator

from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.settings import BusSettings, Settings

MODEL_NOT_USABLE = "The model cannot be used."
"""Opens the line in the agent's log that tells of a failed probe. `stockwise demo` passes it on."""


class ModelSettings(Settings):
    llm_base_url: str | None = Field(default=None, description="An OpenAI-compatible endpoint. Unset: no model.")
    llm_model: str | None = Field(default=None, description="The model's name at that endpoint.")
    llm_api_key: SecretStr | None = Field(default=None, description="The endpoint's key, if it needs one.")
    llm_extra_body: dict[str, Any] = Field(default={}, description="JSON to add to every request to the model.")
    llm_timeout_s: float = Field(default=20, gt=0, description="How long one reply of the model is waited for.")


class AgentSettings(ModelSettings, BusSettings):
    planner: Literal["auto", "builtin", "llm"] = Field(default="auto", description="Which planner chooses the tools.")
    agent_concurrency: int = Field(default=64, ge=2, description="Questions that one agent works on at once.")
    trace_questions: bool = Field(default=False, description="Whether spans carry the question's text.")

    @model_validator(mode="after")
    def _model_is_named(self) -> Self:
        if self.planner == "llm" and not self.llm_base_url:
            raise StockwiseError("STOCKWISE_PLANNER=llm needs STOCKWISE_LLM_BASE_URL and STOCKWISE_LLM_MODEL.")
        if self.planner != "builtin" and self.llm_base_url and not self.llm_model:
            raise StockwiseError("STOCKWISE_LLM_BASE_URL is set, so STOCKWISE_LLM_MODEL must name a model there.")
        return self
