"""The text files that any game keeps for OBS."""

import json
from collections.abc import Mapping, Sequence

ITEMS = ("skater", "call", "result", "scores", "clocks", "spot")


def obs_files(texts: Sequence[str] = ("",) * len(ITEMS), facts: Mapping[str, object] = {}) -> dict[str, str]:
    """Each file's name and text. With no game on, the texts are empty."""
    files = {f"{item}.txt": words for item, words in zip(ITEMS, texts, strict=True)}
    return files | {"state.json": json.dumps({"playing": bool(facts), **facts}, ensure_ascii=False, indent=2)}
