"""Phones as controllers: the server, who gets in, and the bridge to whichever screen is showing."""
