"""Scripts that make the art, the sounds and the screenshots."""

import game.ai.expert  # noqa: F401  (gives numpy one thread, before anything loads it)
