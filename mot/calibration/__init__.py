"""Finding out from those who pass how a camera sees people, and noticing when that no longer holds."""
