"""The `os` module, of which only the functions on the text of a path are modelled."""
