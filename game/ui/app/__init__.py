"""The window, the main loop, and the manager that opens scenes by their routes."""
