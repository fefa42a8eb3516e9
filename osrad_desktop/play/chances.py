"""A chance as it is written."""


def percent(chance: float) -> str:
    """Never 0% or 100% for something that is not certain."""
    return "<1%" if 0 < chance < 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
