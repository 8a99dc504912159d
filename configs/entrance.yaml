# For counting at a door: the detector may run more often while someone is near a line.
# Counts gain more from frequent detections than from a large input.
detector: {interval: 0.22, max_share: 0.5, target_pixels: 60}
# People in a dark doorway score low, and a false track that stands still crosses nothing.
tracker: {confident_score: 0.3, start_score: 0.3}
