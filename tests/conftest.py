import game.ai.expert  # noqa: F401  (gives numpy one thread, before pygame loads it)
