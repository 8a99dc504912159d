"""Training the people detector: its scenes, their augmentation and targets, and the export to int8."""
