"""What the models of library modules share, and the parts of the larger ones."""
