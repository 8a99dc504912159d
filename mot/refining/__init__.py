"""Steadier and more complete trajectories: as they come, or afterwards, with the future known."""
