"""OSRad's rules, a module for each part of the rulebook."""
