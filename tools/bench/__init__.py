"""Benchmarks and long checks. docs/measurements.md has their results."""

from game.jobs.cores import keep_to_one_core

keep_to_one_core()  # before any module here loads numpy
