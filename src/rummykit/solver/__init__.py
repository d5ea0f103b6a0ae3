"""Listing the melds in a hand, and the best way to arrange it."""
