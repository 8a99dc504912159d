"""Tracks as tables in memory, for analysis."""
