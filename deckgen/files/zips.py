"""Zip files that have the same bytes on every system."""

import zipfile
from collections.abc import Iterable
from datetime import datetime

from deckgen.files.contents import Content, content_in, new_file, write_content

_DEFLATED_ALREADY = (".pdf",)
_EARLIEST, _LATEST = (1980, 1, 1, 0, 0, 0), (2107, 12, 31, 23, 59, 58)


def write_zip(members: Iterable[tuple[str, Content]], date: datetime | None = None) -> Content:
    """Zips names with their contents. Each must have a date: with none given, it is the format's zero."""
    output = new_file()
    stamp = min(max(date.timetuple()[:6], _EARLIEST), _LATEST) if date else _EARLIEST
    with zipfile.ZipFile(output, "w") as archive:
        for name, content in members:
            member = zipfile.ZipInfo(name, stamp)
            member.create_system, member.external_attr, member.file_size = 3, 0o644 << 16, len(content)
            member.compress_type = zipfile.ZIP_STORED if name.endswith(_DEFLATED_ALREADY) else zipfile.ZIP_DEFLATED
            with archive.open(member, "w") as file:
                write_content(content, file)
    return content_in(output)
