"""Settings, and loading them from presets, files and dicts."""
