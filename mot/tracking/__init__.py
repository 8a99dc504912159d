"""Motion, association and the life of a track. Nothing here imports torch."""
