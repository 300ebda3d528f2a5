"""The wheel, which is what the image installs."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from stockwise.loader import demo
from tests.fixtures.stack import Stack

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "installed")
    return folder / "installed"


def files_in(package):
    found = (path for path in package.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(package) for path in found if not path.name.startswith(".")}


@pytest.mark.parametrize("package", ["services/stockwise", "shared/stockwise_shared"])
def test_it_holds_every_file_of_the_source(unpacked, package):
    assert files_in(unpacked / Path(package).name) == files_in(ROOT / package)


def test_it_answers_a_question_away_from_the_checkout(unpacked, tmp_path):
    # Ahead of the editable install, for the commands and for the services that they start.
    stack = Stack(tmp_path, tool_timeout_ms=20_000, env={"PYTHONPATH": str(unpacked)})
    where = [sys.executable, "-c", "import stockwise as a, stockwise_shared as b; print(a.__file__, b.__file__)"]
    imported = subprocess.check_output(where, env=stack.env, cwd=tmp_path, text=True).split()
    assert all(Path(path).is_relative_to(unpacked) for path in imported)
    assert "茉莉花茶" in stack.run("demo", demo.QUESTIONS["zh"][0]).stdout
