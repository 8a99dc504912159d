# For a box with little to spare.
detector: {target_pixels: 45, max_size: 800, interval: 0.33, max_share: 0.18}
follower: {interval: 0.16}
