"""What every game prints with."""
