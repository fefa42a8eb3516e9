"""What a weekend of OSRad is exported as."""
