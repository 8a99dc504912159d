# For counting at a door.
detector: {interval: 0.13}
