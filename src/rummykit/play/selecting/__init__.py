"""What a screen asks: the moves that some selected cards make, from a seat's view alone."""
