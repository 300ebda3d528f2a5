"""The planner that asks a model, at any OpenAI-compatible endpoint."""
