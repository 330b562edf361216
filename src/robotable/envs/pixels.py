"""Our SVG pictures as arrays of pixels, for the render mode `rgb_array`."""

import io
import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np
import pygame
from numpy.typing import NDArray

_FONT_SCALE = 1.4  # pygame's own font is small for its size.


def _texts(
    node: Element, origin: pygame.Vector2, angle: float, anchor: str
) -> Iterator[tuple[Element, pygame.Vector2, str]]:
    """Each text, with its place on the page and its anchor. Our pictures only translate and rotate."""
    for kind, numbers in re.findall(r"(translate|rotate)\((.*?)\)", node.get("transform", "")):
        values = [float(number) for number in re.split("[ ,]", numbers)]
        if kind == "rotate":
            angle += values[0]
        else:
            origin = origin + pygame.Vector2(values).rotate(angle)
    anchor = node.get("text-anchor", anchor)
    if node.tag.endswith("}text") and node.text:
        yield (
            node,
            origin + pygame.Vector2(float(node.get("x", 0)), float(node.get("y", 0))).rotate(angle),
            anchor,
        )
    for child in node:
        yield from _texts(child, origin, angle, anchor)


def _color(text: str) -> str:
    """pygame does not read `#fff`."""
    return re.sub(r"^#(.)(.)(.)$", r"#\1\1\2\2\3\3", text)


def pixels(svg: str, size: tuple[int, int] | None = None) -> NDArray[np.uint8]:
    """Rows of red, green and blue. It is padded to `size`, which is a width and a height."""
    root = ElementTree.fromstring(svg)
    shapes = pygame.image.load(io.BytesIO(svg.encode()), "picture.svg")
    page = pygame.Surface(size or shapes.get_size())
    page.fill("white")
    page.blit(shapes, (0, 0))
    # pygame draws an SVG's shapes, and leaves its text out.
    pygame.font.init()
    left, top, width, _ = map(float, root.attrib["viewBox"].split())
    scale = shapes.get_width() / width
    for node, place, anchor in _texts(root, pygame.Vector2(-left, -top), 0, "start"):
        font = pygame.font.Font(None, round(float(node.get("font-size", 16)) * scale * _FONT_SCALE))
        text = font.render(node.text, True, _color(node.get("fill", "black")))
        shift = {"start": 0, "middle": 0.5, "end": 1}[anchor] * text.get_width()
        page.blit(text, place * scale - (shift, font.get_ascent()))
    return np.ascontiguousarray(pygame.surfarray.array3d(page).swapaxes(0, 1))
