"""Drawing in design units, at the window's real resolution."""
