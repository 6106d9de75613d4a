"""The parts of a build that are not PyInstaller's. build.spec calls them."""
