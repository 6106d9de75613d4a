"""The linter, the types, and that the types are those of what the laptop sends."""

import re
import shutil
import subprocess

import pytest

from game.phones.play import screen
from tests.support.browser import ROOT

NPM = shutil.which("npm")


@pytest.mark.skipif(
    not (NPM and (ROOT / "node_modules").exists()),
    reason="the JavaScript's lint and types need Node, and `npm ci` to have been run",
)
@pytest.mark.parametrize("check", ["lint", "types"])
def test_the_javascript_passes(check):
    command = [NPM, "run", "--no-update-notifier", check]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr


def test_every_field_that_the_page_reads_is_sent():
    source = (ROOT / "assets/phone/js/messages.js").read_text("utf-8")
    types = re.findall(r"@typedef \{(?:\w+ & )?\{([^}]*)\}\} (\w+)", source)
    assert len(types) == source.count("@typedef") - 1  # a request is never looked into
    for fields, name in types:
        assert {*re.findall(r"(\w+):", fields)} <= {*getattr(screen, name).__struct_fields__}, name


def test_the_lock_names_no_registry():
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text("utf-8")
