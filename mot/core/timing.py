"""What is assumed about frame times."""

DEFAULT_FPS = 25.0  # where neither the source nor the user states a rate
TIME_SLACK = 0.004  # seconds; keeps a deadline off the frame times, where jitter in the stamps would decide it
GUESSED_RATE = f"it states no frame rate, so {DEFAULT_FPS:g} frames a second is a guess; give the true rate as --fps"
