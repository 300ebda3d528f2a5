"""Runs the benchmarks that are named, or all of them, each with its defaults and in a process of its own."""

import subprocess
import sys

BENCHMARKS = (
    "scale",
    "question",
    "floods",
    "memory",
    "planning",
    "routing",
    "executors",
    "importing",
    "auditing",
    "standing",
    "against_pydantic_ai",
)

if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"No such benchmark: {', '.join(sorted(unknown))}. There are {', '.join(BENCHMARKS)}.")
failed = []
for name in sys.argv[1:] or BENCHMARKS:
    print(f"\n== {name} ==", flush=True)
    if subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"]).returncode:
        failed.append(name)
sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
