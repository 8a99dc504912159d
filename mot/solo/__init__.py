"""Following targets from one box each, with no detector."""
