"""The pictures of OSRIC's bonus dice."""
