"""Loading the style sheets that only some pages need."""

from tests.kit.node import run_node

_FAIL_ONCE = """
const links = new Set();
let asked = 0;
globalThis.window = {};
globalThis.document = {
  createElement: () => ({ remove() { links.delete(this); } }),
  head: { append: (link) => (links.add(link), setTimeout(asked++ ? link.onload : link.onerror)) },
};
import("./src/robotable/web/shell/styles.js").then(async ({ loadStyles }) => {
  for (const _ of [1, 2, 3]) console.log(await loadStyles(["a.css"]).then(() => "loaded", () => "failed"));
  console.log(asked, links.size);
});"""


def test_a_sheet_that_failed_is_asked_for_again_and_one_that_came_is_not():
    assert run_node(_FAIL_ONCE, None).splitlines() == ["failed", "loaded", "loaded", "2 1"]
