"""The drawings of the deck. Every function here returns SVG text."""
