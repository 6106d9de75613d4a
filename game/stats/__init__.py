"""Sums over records: results, calls and the cards dealt."""
