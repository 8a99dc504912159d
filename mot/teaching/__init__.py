"""`mot teach`: checking one door against a tally, and teaching the detector on it, in a browser."""
