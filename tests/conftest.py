import os

import pytest

from game.jobs.cores import keep_to_one_core

keep_to_one_core()
os.environ["EUCHRE_LISTEN"] = "127.0.0.1:0"  # no test listens on a network


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail a test that would be skipped")
    parser.addoption("--all-seeds", action="store_true", help="also run the cases marked `more`")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--all-seeds"):
        items[:] = [item for item in items if not item.get_closest_marker("more")]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    is_required = item.config.getoption("--no-skips") and not item.get_closest_marker("may_skip")
    if report.skipped and is_required:
        report.outcome, report.longrepr = "failed", f"Not allowed to skip: {report.longrepr}"
    return report
