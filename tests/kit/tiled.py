"""Tiled maps of our own."""


def csv_layer(*ids):
    return f'<layer name="a"><data encoding="csv">{",".join(map(str, ids))}</data></layer>'


def tiled_map(width, height, *layers, sheets='<tileset firstgid="1" source="tiles.tsx"/>', more=""):
    """A layer is its XML, or its ids."""
    parts = [layer if isinstance(layer, str) else csv_layer(*layer) for layer in layers]
    head = f'<map orientation="orthogonal" width="{width}" height="{height}" {more}>'
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', head, sheets, *parts, "</map>\n"])


SMALL_LAYERS = (5, 6, 49, 5, 5, 5), (55, 0, 0, 31, 121, 122)
SMALL_MAP = tiled_map(2, 3, *SMALL_LAYERS)


def drop(device, name, text):
    """Drop a file on a page."""
    device.page.locator(".picker, .workbench").evaluate(
        """(target, [name, text]) => new Promise((resolve) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], name));
          const event = (type) => new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true });
          const attempt = () =>
            target.dispatchEvent(event("dragover"))
              ? requestAnimationFrame(attempt)
              : resolve(target.dispatchEvent(event("drop")));
          attempt();
        })""",
        [name, text],
    )
