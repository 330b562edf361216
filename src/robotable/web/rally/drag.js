// Dragging a card, by mouse or by finger. A press that does not travel stays a tap.
import { noFling } from "../shell/controls.js";

const TAP_PIXELS = 8;

/** The handlers of a draggable button. @param {(register: number | null) => void} drop  null if it is let go elsewhere */
export const draggable = (drop) => ({
  onPointerDown(/** @type {PointerEvent} */ down) {
    const card = /** @type {HTMLButtonElement} */ (down.currentTarget);
    if (down.button || card.matches(":disabled")) return;
    const gesture = new AbortController();
    const { signal } = gesture;
    let dragging = false;
    /** @param {PointerEvent} move */
    const follow = (move) => {
      const [dx, dy] = [move.clientX - down.clientX, move.clientY - down.clientY];
      dragging ||= Math.hypot(dx, dy) > TAP_PIXELS;
      if (dragging) Object.assign(card.style, { translate: `${dx}px ${dy}px`, zIndex: "4" });
    };
    /** @param {PointerEvent} up */
    const release = (up) => {
      gesture.abort();
      Object.assign(card.style, { translate: "", zIndex: "" });
      if (!dragging || up.type === "pointercancel") return;
      const under = document.elementsFromPoint(up.clientX, up.clientY);
      if (under.includes(card)) return; // A wobbly tap.
      // The click that follows a drag is not a tap.
      card.addEventListener("click", (click) => click.stopImmediatePropagation(), {
        capture: true,
        once: true,
        signal: AbortSignal.timeout(50),
      });
      const register = under.find((element) => element.hasAttribute("data-register"));
      drop(register ? Number(register.getAttribute("data-register")) : null);
    };
    card.setPointerCapture(down.pointerId);
    card.addEventListener("pointermove", follow, { signal });
    card.addEventListener("touchmove", (move) => dragging && noFling(move), { signal, passive: false });
    card.addEventListener("pointerup", release, { signal });
    card.addEventListener("pointercancel", release, { signal });
  },
});
