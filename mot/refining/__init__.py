"""Offline refining: joining, filling and smoothing whole trajectories."""
