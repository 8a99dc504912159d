"""`mot batch`: many clips, on local processes or on Ray."""
