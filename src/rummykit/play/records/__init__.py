"""The stored form of a match: a record or a journal, its writers and its replay."""
