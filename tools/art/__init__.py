"""Scripts that make the cards, the sounds and the pictures in the manual."""
