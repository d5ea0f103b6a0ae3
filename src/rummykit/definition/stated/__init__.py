"""Scoring a round that was played with real cards, from what its players state."""
