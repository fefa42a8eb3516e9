"""Plain painting functions. They hold no state and no rules."""
