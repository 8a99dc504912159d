"""Counts by period, as a table, a CSV file or a page."""
