"""What the tests share: the driver, the tours of every screen, and the monkey."""
