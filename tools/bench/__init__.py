"""Benchmarks and long checks. docs/measurements.md has their results."""
