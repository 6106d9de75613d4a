"""The parts of `tools.bench.lightness`."""
