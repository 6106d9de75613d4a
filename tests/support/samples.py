"""Other people's files, which are no part of the project. See docs/developers/building.md."""

import os
from pathlib import Path

import pytest

SAMPLES = Path(os.environ.get("EUCHRE_SAMPLES", ""))
IS_GIVEN = bool(os.environ.get("EUCHRE_SAMPLES"))


def needs_samples(test):
    skip = pytest.mark.skipif(not IS_GIVEN, reason="EUCHRE_SAMPLES is not set")
    return pytest.mark.may_skip(skip(test))
