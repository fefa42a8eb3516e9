"""The screens of OSRIC's bonus dice."""
