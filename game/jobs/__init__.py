"""Work that runs in another process, so that it never holds up a frame."""
