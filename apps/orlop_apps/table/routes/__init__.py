"""The API, by who uses it."""
