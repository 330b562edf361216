"""What a chat app shows of a link. It depends only on the kind of page, so it tells nothing of a table."""

from html import escape

from fastapi import Request

from robotable.server.addresses import server_origin

_HOME = "Robotable", "Robot board games with friends, each on their own phone. Nothing to install."
# A title and a description, by the first part of the address.
_PREVIEWS = {
    "t": ("Join my table on Robotable", "Open the link and type your name to take a seat, or just watch."),
    "tv": ("Watch a table on Robotable", "The board and the standings, for a big screen."),
    "club": ("Join my club on Robotable", "Play together, and keep standings from one night to the next."),
    "replay": ("A replay on Robotable", "Watch the game again, move by move."),
}


def with_preview(page: str, request: Request) -> str:
    """The page with Open Graph tags. Those need a whole address for the picture."""
    title, description = _PREVIEWS.get(request.scope["path"].split("/")[1], _HOME)
    properties = {
        "type": "website",
        "site_name": "Robotable",
        "title": title,
        "description": description,
        "image": f"{server_origin(request)}/web/icon-512.png",
        "image:alt": "A friendly robot",
    }
    tags = [
        f'<meta name="description" content="{escape(description)}" />',
        '<meta name="twitter:card" content="summary" />',
        *(f'<meta property="og:{name}" content="{escape(text)}" />' for name, text in properties.items()),
    ]
    return page.replace("</head>", "\n".join([*tags, "</head>"]), 1)
