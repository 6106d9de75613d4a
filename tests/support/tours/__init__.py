"""Tours that visit every screen, for the tests and the screenshots."""
