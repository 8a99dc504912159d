# For small or crowded people, where time matters less.
detector: {target_pixels: 130, interval: 0.13, max_share: 0.5, min_score: 0.2}
