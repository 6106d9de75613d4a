"""The players' portraits, drawn in the manner of the court cards."""
