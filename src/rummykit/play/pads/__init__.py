"""The workings of a score pad: what is written on it, how that adds up, and its stored form."""
