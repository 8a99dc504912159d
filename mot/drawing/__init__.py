"""Drawing tracks, lines and totals on frames."""
