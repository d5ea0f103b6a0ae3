"""A view as JSON data: writing it, and reading it back."""
