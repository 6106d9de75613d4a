"""The way into the probe. Unlike a module, this is not imported again by the thinking process,
where pygame would swell the memory that is measured."""

from tools.bench.light.probe import main

main()
