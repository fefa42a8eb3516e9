"""The words and the demo of OSRIC's bonus dice."""
