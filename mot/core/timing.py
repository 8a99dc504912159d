"""What is assumed about frame times."""

DEFAULT_FPS = 25.0  # where neither the source nor the user states a rate
TIME_SLACK = 0.004  # seconds; keeps a deadline off the frame times, where jitter in the stamps would decide it
GUESSED_RATE = f"it states no frame rate, so {DEFAULT_FPS:g} frames a second is a guess; give the true rate as --fps"
BEHIND_SECONDS = 0.25  # a live frame that has waited this long shows that the tracker is behind
NAME_SLACK = 1.01  # seconds; recorders name their files to the second
LONGEST_OVERLAP = 30.0  # seconds that a recorder repeats at the start of its next file
