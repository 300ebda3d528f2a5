"""docs/settings.md is written from the code."""

from docs.generate import settings


def test_the_page_lists_todays_settings():
    assert settings.PAGE.read_text("utf-8") == settings.page(), "Run: uv run python docs/generate/settings.py"
