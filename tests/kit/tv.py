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


_COVERED = """([under, over]) => {
  const covers = [...document.querySelectorAll(over)].map((element) => element.getBoundingClientRect());
  return [...document.querySelectorAll(under)].filter((element) => {
    const a = element.getBoundingClientRect();
    return covers.some((b) =>
      Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 2);
  }).map((element) => element.outerHTML.slice(0, 80));
}"""

_CUT_NAMES = """(names) => names.length ? names
  .filter((name) => name.scrollWidth > name.clientWidth + 1 || name.scrollHeight > 1.4 * name.clientHeight)
  .map((name) => name.textContent) : ["no names"]"""


def covered(page, under, over):
    """Those of `under` that any of `over` lies on."""
    return page.evaluate(_COVERED, [under, over])


def cut_names(page):
    """Those that lose their end, or a third line."""
    return page.locator(".fitted-name > span").evaluate_all(_CUT_NAMES)
