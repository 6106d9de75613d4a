"""Speech: what to say of the scene on show, and the voice that says it."""
