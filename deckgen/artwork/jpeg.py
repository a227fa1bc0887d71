"""A JPEG's picture without anything else that its file holds."""

import re

_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")  # but for those that lie among the compressed pixels
_START, _END = b"\xff\xd8", b"\xff\xd9"
_SCAN, _COMMENT, _APPLICATIONS = 0xDA, 0xFE, range(0xE0, 0xF0)
_USUAL_KINDS = (0xC0, 0xC2)  # baseline and progressive, which every PDF reader takes
_OTHER_KINDS = (0xC1, 0xC3, *range(0xC5, 0xC8), *range(0xC9, 0xCC), *range(0xCD, 0xD0))


def bare_jpeg(data: bytes) -> bytes | None:
    """Leaves out a camera's notes, comments, thumbnails and whatever follows the picture. None for an unusual JPEG."""
    parts, position, is_usual = [_START], len(_START), False
    while (found := _MARKER.search(data, position)) and found[0] != _END:
        kind, start = found[0][1], found.start()
        position = found.end() + int.from_bytes(data[found.end() : found.end() + 2])
        if kind in _OTHER_KINDS:
            return None
        is_usual = is_usual or kind in _USUAL_KINDS
        if kind == _SCAN:
            position = following.start() if (following := _MARKER.search(data, position)) else len(data)
        if kind != _COMMENT and kind not in _APPLICATIONS:
            parts.append(data[start:position])
    return b"".join([*parts, _END]) if is_usual else None
