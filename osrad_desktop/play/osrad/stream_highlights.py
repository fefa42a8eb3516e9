"""Which of a weekend's alerts may be chapters of its stream."""

from osrad_desktop.play.alerts import Alert, Highlight

# In points, so that they rank with tricks and lines.
_WEIGHTS = {"last_part": 100, "day": 90, "sk8": 80, "sk8_won": 70, "sk8_lost": 30, "goal": 20, "spot": 12, "slam": 6}
_PASSED_OVER = ("call", "bail", "clip", "letter", "night", "kicked_out")
_SCORED = ("landing", "line", "line_lost")


def highlight_of(alert: Alert) -> Highlight | None:
    if not alert.text or alert.kind in _PASSED_OVER:
        return None
    return Highlight(_title(alert), _weight(alert), _attempts(alert))


def _tricks(alert: Alert) -> list[str]:
    tricks = alert.facts.get("tricks")
    return tricks if isinstance(tricks, list) else []


def _attempts(alert: Alert) -> int:
    """How many calls back it began."""
    return len(_tricks(alert)) + (alert.kind in ("landing", "slam", "line_lost", "sk8_won", "sk8_lost"))


def _weight(alert: Alert) -> float:
    points = alert.facts.get("points")
    return points if alert.kind in _SCORED and isinstance(points, int) else _WEIGHTS.get(alert.kind, 0)


def _title(alert: Alert) -> str:
    if alert.kind == "line":
        return f"{alert.facts['skater']}: {' into '.join(_tricks(alert))}, for {alert.facts['points']} points"
    if alert.kind == "line_lost":
        return f"{alert.facts['skater']} goes for one more, and loses a line of {alert.facts['points']}"
    if alert.kind in ("sk8_won", "sk8_lost"):
        return f"{alert.facts['legend']} {'is beaten' if alert.kind == 'sk8_won' else 'wins'} at S.K.8."
    return alert.text.removesuffix(".")
