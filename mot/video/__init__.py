"""Reading frames from files, folders and cameras, and drawing and writing them."""
