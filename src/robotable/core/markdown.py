"""What comes along when a file is copied from a chat or a manual. Every line keeps its number."""

import re

_FENCE = re.compile(r"^[^\S\n]*(?:`{3,}[^`\n]*|~{3}.*)$", re.MULTILINE)
_COMMENT = re.compile(r"^[^\S\n]*#.*", re.MULTILINE)


def without_fences(text: str) -> str:
    """Blank the lines that open and close a Markdown code block."""
    return _FENCE.sub("", text)


def without_comments(text: str) -> str:
    """Blank the lines that start with `#`."""
    return _COMMENT.sub("", text)
