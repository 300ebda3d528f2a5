"""The last step: merges the staged rows by fixed rules. What these cannot settle becomes a question."""
