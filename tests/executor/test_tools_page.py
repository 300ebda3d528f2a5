from docs.generate import tools


def test_the_page_of_tools_is_current():
    assert tools.PAGE.read_text("utf-8") == tools.page(), "Run: uv run python docs/generate/tools.py"
