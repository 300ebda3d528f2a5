"""Other systems as tools: their registry, their adapters, and what stands between them and a question."""
