# For counting at a door: the detector may run more often while someone is near a line.
detector: {max_share: 0.5}
