"""Causal smoothing: steadier boxes from a track's past alone."""
