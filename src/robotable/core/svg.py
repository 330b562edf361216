"""Building SVG, with attributes as keywords: `font_size=12` is `font-size="12"`."""

from xml.etree.ElementTree import Element, SubElement


def add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, _spelt(attributes))


def picture(**attributes: object) -> Element:
    return Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "role": "img", **_spelt(attributes)})


def _spelt(attributes: dict[str, object]) -> dict[str, str]:
    return {
        name.replace("_", "-"): f"{value:g}" if isinstance(value, float) else str(value)
        for name, value in attributes.items()
    }
