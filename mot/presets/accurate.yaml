# For small or crowded people, where time matters less.
detector: {size: 1280, every: 2}
