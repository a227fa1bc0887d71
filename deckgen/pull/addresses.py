"""From an address as people copy it, to the one that gives the table as a file."""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

_GOOGLE_SHEET = re.compile(r"(?:/a/[^/]+)?/spreadsheets(?:/u/\d+)?/d/(?P<published>e/)?(?P<id>[\w-]+)(?P<rest>/.*)?")
_FORMATS = {".tsv": "tsv", ".txt": "tsv", ".xlsx": "xlsx", ".xlsm": "xlsx", ".ods": "ods"}
_OF_ONE_TAB = ("csv", "tsv")


def download_address(address: str, suffix: str) -> str:
    """Gives a Google sheet's export in the format of the local file. Any other address is taken as it is."""
    parts = urlsplit(address)
    sheet = _GOOGLE_SHEET.fullmatch(parts.path)
    if not sheet or (sheet["rest"] or "").startswith("/gviz"):
        return parts._replace(fragment="").geturl()
    # The fragment follows the tab that is open. Its `range` is only the cell that was selected.
    given = dict(parse_qsl(parts.query)) | {key: value for key, value in parse_qsl(parts.fragment) if key == "gid"}
    form = _FORMATS.get(suffix.lower(), "csv")
    is_an_export = sheet["rest"] in ("/export", "/pub")
    kept = {"resourcekey", "gid", "range"} if is_an_export else {"resourcekey"}
    if form in _OF_ONE_TAB:
        kept.add("gid")
    query = {key: value for key, value in given.items() if key in kept}
    if sheet["published"]:
        path = f"/spreadsheets/d/e/{sheet['id']}/pub"
        query |= ({"single": "true"} if "gid" in query else {}) | {"output": form}
    else:
        path, query = f"/spreadsheets/d/{sheet['id']}/export", {"format": form} | query
    return parts._replace(path=path, query=urlencode(query), fragment="").geturl()
