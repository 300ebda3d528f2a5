"""Gathers the page's features, so that nothing lists them and a browser fetches their styles and words at once."""

import json
from pathlib import Path

FOLDER = Path(__file__).with_name("page")


def _files(name: str) -> list[Path]:
    return sorted(FOLDER.glob(f"features/*/{name}"))


def names() -> list[str]:
    return [script.parent.name for script in _files("index.js")]


def styles() -> str:
    return "\n".join(path.read_text("utf-8") for path in _files("style.css"))


def word_files(language: str) -> list[Path]:
    return [FOLDER / "words" / f"{language}.json", *_files(f"{language}.json")]


def words(language: str) -> dict[str, str]:
    return {key: text for path in word_files(language) for key, text in json.loads(path.read_bytes()).items()}
