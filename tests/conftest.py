import os

import pytest

from game.jobs.cores import keep_to_one_core

keep_to_one_core()
os.environ["EUCHRE_LISTEN"] = "127.0.0.1:0"  # no test listens on a network


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail a test that would be skipped")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    is_required = item.config.getoption("--no-skips") and not item.get_closest_marker("may_skip")
    if report.skipped and is_required:
        report.outcome, report.longrepr = "failed", f"Not allowed to skip: {report.longrepr}"
    return report
