"""Writes the models of the examples and the tests."""
