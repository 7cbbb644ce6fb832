"""Rounds kept in a key-value storage that is passed in."""
