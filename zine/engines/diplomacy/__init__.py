"""Diplomacy, judged as the DATC 3.2 prefers."""
