// A control that has just appeared under the finger ignores the tap, which was meant for what was there before.

const SETTLE_MS = 450;
const WATCH_MS = 4000; // On a slow network, the screen changes this long after a tap.
const FINGER_PIXELS = 16;
const CONTROLS = "button, a, select, input, summary, dialog";

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/** Makes an element ignore taps for a moment. Keys still work. @param {Element} element */
export function ignoreTaps(element) {
  clearTimeout(timers.get(element));
  element.setAttribute("data-settling", "");
  timers.set(
    element,
    setTimeout(() => element.removeAttribute("data-settling"), SETTLE_MS),
  );
}

/** @typedef {{element: Element, label: string}} Control */

/** The controls that a second tap at this point could hit. @param {number} x @param {number} y @returns {Control[]} */
function controlsNear(x, y) {
  const offsets = [-FINGER_PIXELS, 0, FINGER_PIXELS];
  return offsets
    .flatMap((dx) => offsets.map((dy) => document.elementFromPoint(x + dx, y + dy)?.closest(CONTROLS)))
    .flatMap((element) =>
      element ? [{ element, label: element.getAttribute("aria-label") ?? element.textContent ?? "" }] : [],
    );
}

/** @param {string} label */
const withoutNumbers = (label) => label.replace(/\d+/g, "");

/**
 * Labels decide, since Preact may reuse an element for another control. One that only counts up is the same.
 * @param {Control} a @param {Control} b
 */
const same = (a, b) =>
  a.label === b.label || (a.element === b.element && withoutNumbers(a.label) === withoutNumbers(b.label));

/** After each tap anywhere on the page, watches that spot for new controls. */
export function guardTaps() {
  let stop = () => {};
  /** @param {PointerEvent} event */
  const watch = ({ clientX: x, clientY: y }) => {
    stop();
    const known = controlsNear(x, y);
    const observer = new MutationObserver(() => {
      const appeared = controlsNear(x, y).filter((control) => !known.some((old) => same(old, control)));
      known.push(...appeared);
      appeared.forEach(({ element }) => ignoreTaps(element));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    const timer = setTimeout(() => stop(), WATCH_MS);
    /** What a drag changes is its result, and may be dragged again at once. @param {PointerEvent} moved */
    const onMove = (moved) =>
      moved.buttons && Math.hypot(moved.clientX - x, moved.clientY - y) > FINGER_PIXELS && stop();
    addEventListener("pointermove", onMove, true);
    stop = () => {
      removeEventListener("pointermove", onMove, true);
      clearTimeout(timer);
      observer.disconnect();
    };
  };
  addEventListener("pointerdown", watch, true);
}
