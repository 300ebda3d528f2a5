"""The warehouse tools. Each file defines one, as `TOOL`, and is found without being listed."""
