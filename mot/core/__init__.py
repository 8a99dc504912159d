"""Records, geometry, crops and atomic files: what every layer shares."""
