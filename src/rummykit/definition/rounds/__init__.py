"""What a round's end comes to, for the engine and for people who played with real cards."""
