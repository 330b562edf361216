"""What a chat app shows of a link. It depends only on the kind of page, so it tells nothing of a table."""

from collections.abc import Mapping
from html import escape

from fastapi import Request

from robotable.server.addresses import server_origin

# The message, by the first part of the address.
_PREVIEWS = {"t": "preview-table", "tv": "preview-tv", "club": "preview-club", "replay": "preview-replay"}


def with_preview(page: str, request: Request, words: Mapping[str, str]) -> str:
    """The page with Open Graph tags. Those need a whole address for the picture."""
    message = _PREVIEWS.get(request.scope["path"].split("/")[1], "preview-home")
    title, description = words[message], words[f"{message}.description"]
    properties = {
        "type": "website",
        "site_name": "Robotable",
        "title": title,
        "description": description,
        "image": f"{server_origin(request)}/web/icon-512.png",
        "image:alt": words["preview-picture"],
    }
    tags = [
        f'<meta name="description" content="{escape(description)}" />',
        '<meta name="twitter:card" content="summary" />',
        *(f'<meta property="og:{name}" content="{escape(text)}" />' for name, text in properties.items()),
    ]
    return page.replace("</head>", "\n".join([*tags, "</head>"]), 1)
