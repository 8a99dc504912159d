# For a box with little to spare.
detector: {target_pixels: 45, max_size: 800, interval: 0.28, max_share: 0.18, min_rate: 1.2, counting_rate: 5}
follower: {interval: 0.13}
