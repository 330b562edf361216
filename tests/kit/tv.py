"""Whether things fit a TV, which nobody can scroll."""

SIZES = ((1280, 720), (1920, 1080), (3840, 2160))

# Those that reach out of the window, or out of the tile, card or list that they are in.
_MISFITS = """async (selector) => {
  await new Promise((done) => new ResizeObserver(() => setTimeout(done)).observe(document.body));
  const found = [...document.querySelectorAll(selector)];
  if (!found.length) return [`no ${selector}`];
  return found.filter((element) => {
    const box = element.getBoundingClientRect();
    const frame = element.parentElement.closest("li, section, aside, main").getBoundingClientRect();
    return [frame, new DOMRect(0, 0, innerWidth, innerHeight)].some(({ left, top, right, bottom }) =>
      box.width && Math.max(left - box.left, top - box.top, box.right - right, box.bottom - bottom) > 2);
  }).map((element) => element.outerHTML.slice(0, 80));
}"""


def misfits(page, size, selector):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    return page.evaluate(_MISFITS, selector)
