"""The rules of OSRIC's bonus dice."""
