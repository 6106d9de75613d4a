"""Scripts that make the art, the sounds and the screenshots."""

from game.ai.cores import keep_to_one_core

keep_to_one_core()
