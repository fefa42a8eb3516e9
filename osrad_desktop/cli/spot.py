"""`osrad spot`."""

import json
from argparse import Namespace

from osrad_desktop.engine.osrad.arrange import Goal, arrange
from osrad_desktop.engine.osrad.layout import (
    Cells,
    check_spot_size,
    format_layout,
    parse_layout,
    read,
    why_not_layout,
)
from osrad_desktop.engine.record import Malformed
from osrad_desktop.engine.typed_dice import read_faces


def run(options: Namespace) -> int:
    if bool(options.layout) == (options.arrange is not None):
        raise Malformed("Give a layout, or a roll with --arrange.")
    cells: Cells | None
    if options.layout:
        if options.goal:
            raise Malformed("--goal goes with --arrange.")
        faces, cells = parse_layout(" ".join(options.layout))
    else:
        faces = read_faces(options.arrange)
        check_spot_size(faces)
        cells = arrange(faces, Goal(options.goal or Goal.GNARLIEST))
    reason = why_not_layout(faces, cells) if cells else "These dice have no legal layout, so they are thrown again."
    if reason or not cells:
        print(json.dumps({"legal": False, "reason": reason}) if options.json else f"Not legal. {reason}")
        return 0
    reading = read(faces, cells)
    layout = format_layout(faces, cells)
    rows = [(area, area.feature) for area in reading.areas if area.feature]
    if options.json:
        features = [
            {
                "face": area.face,
                "sum": area.total,
                "name": feature.name,
                "gnarly": feature.gnarly,
                "technical": feature.technical,
                "condition": area.condition,
            }
            for area, feature in rows
        ]
        print(json.dumps({"legal": True, "layout": layout, "vibe": reading.vibe, "features": features}))
        return 0
    print(f"Layout: {layout}\nVibe roll: {reading.vibe:+}\nDie  Sum  Feature")
    for area, feature in rows:
        print(
            f"{area.face:3}  {area.total:3} ", " - ".join(filter(None, (feature.name, *feature.tags, area.condition)))
        )
    return 0
