"""Verifies the asker, applies the limits, and shortlists the tools that they may use."""

import os

# Set before numpy loads. The products here are small, and a pool of spinning threads only takes cores from the rest.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
