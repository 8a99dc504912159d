"""The clip that `mot demo` makes for itself."""
