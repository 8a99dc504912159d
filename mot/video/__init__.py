"""Reading frames from files, folders and cameras, and writing and showing them."""
