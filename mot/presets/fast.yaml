# For a box with little to spare.
detector: {size: 640, interval: 0.3}
