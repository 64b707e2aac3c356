"""Readers and their labels."""
