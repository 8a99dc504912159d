"""Everything that compares one camera's frames: what moves, the empty scene, the light and the camera's own motion."""
