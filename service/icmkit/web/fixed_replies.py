"""Replies that change only with a release, made once and cached by the caller."""

import hashlib

from flask import Response, request

_USUAL_CACHING = "public, max-age=3600"


class FixedReply:
    """A body with its entity tag."""

    def __init__(self, body: bytes, content_type: str, caching: str = _USUAL_CACHING) -> None:
        self._body, self._content_type = body, content_type
        self._tag = hashlib.sha256(body).hexdigest()[:32]
        self._headers = {"ETag": f'"{self._tag}"', "Cache-Control": caching}

    def send(self) -> Response:
        """Send the body, or a 304 to a caller who has it."""
        if request.if_none_match.contains_weak(self._tag):
            return Response(status=304, headers=self._headers)
        return Response(self._body, headers=self._headers, content_type=self._content_type)
