"""Scripts that make the art, the sounds and the screenshots."""
