"""Fetches one file, within limits of time and size."""

import re
import time
from http.client import HTTPException, HTTPResponse
from urllib.error import HTTPError, URLError
from urllib.parse import quote
from urllib.request import Request, urlopen

from deckgen import __version__
from deckgen.diagnostics.finding import UnusableError
from deckgen.files.source import MAX_FILE_BYTES

_SHARE_IT = "Share the sheet with `Anyone with the link`, or publish it to the web, and copy its address again."
_WEB_PAGE = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype|html|head|body|meta|script|\?xml|!--)", re.IGNORECASE)
_AT_A_TIME = 2**16


class DownloadError(UnusableError):
    """A table that could not be fetched."""


def download(address: str, seconds: float) -> bytes:
    request = Request(quote(address, safe="%/:?&=@+,;[]!$'()*"), headers={"User-Agent": f"deckgen/{__version__}"})
    deadline = time.monotonic() + seconds
    try:
        with urlopen(request, timeout=seconds) as reply:
            content = _body(reply, deadline)
    except HTTPError as error:
        error.close()
        remedy = _SHARE_IT if error.code in (400, 401, 403, 404, 410) else "Try again later."
        raise DownloadError(f"the server answers with the error {error.code}", remedy) from error
    except (OSError, HTTPException, ValueError) as error:
        reason = error.reason if isinstance(error, URLError) else error
        if isinstance(reason, TimeoutError):
            cause = f"the table has not come in {seconds:g} seconds"
            raise DownloadError(cause, "Try again, or give a longer --timeout.") from error
        cause = f"the table cannot be fetched: {getattr(reason, 'strerror', None) or reason}"
        raise DownloadError(cause, "Check the address and your connection.") from error
    if _WEB_PAGE.match(content) or reply.headers.get_content_type() == "text/html":
        raise DownloadError("the address gives a web page, which may be one for signing in, and no table", _SHARE_IT)
    if reply.headers.get_content_type() == "application/json":
        raise DownloadError(
            "the address gives JSON, and no table", "Give the address of a sheet, or of a table's file."
        )
    return content


def _body(reply: HTTPResponse, deadline: float) -> bytes:
    content = bytearray()
    while len(content) + (reply.length or 0) <= MAX_FILE_BYTES:
        if time.monotonic() > deadline:
            raise TimeoutError
        if not (part := reply.read1(_AT_A_TIME)):
            if reply.length:
                raise DownloadError("the reply was cut short", "Try again.")
            return bytes(content)
        content += part
    raise DownloadError(f"the reply is over the limit of {MAX_FILE_BYTES >> 20} MB", "Split the sheet.")
