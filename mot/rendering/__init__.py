"""A small renderer of people, in stills and walking sequences, for training and for the demo."""
