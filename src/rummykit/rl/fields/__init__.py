"""What an observation holds. A game has only the fields that some rule of it can fill.

Each function here adds a few fields to a layout, and returns the `Writer` that fills them in.
Seats, sides and tables start with the observer's own, and go on in turn order.
"""
