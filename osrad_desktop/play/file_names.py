"""Players' names for things, as the names of files."""

import re

# Most file systems allow 255 bytes.
_LONGEST = 200


def file_name(name: str, suffix: str) -> str:
    """One that any system will take, and that stays in its folder."""
    short = name.encode()[:_LONGEST].decode(errors="ignore")
    stem = re.sub(r'[<>:"/\\|?*\x00-\x1f]', "_", short).strip(" .") or "OSRad"
    device = re.match(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", stem, re.I)
    return f"{'_' if device else ''}{stem}{suffix}"
