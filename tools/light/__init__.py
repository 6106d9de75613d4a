"""The parts of `tools.bench_light`."""
