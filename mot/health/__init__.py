"""Judging whether a camera's counts can be trusted at the moment."""
