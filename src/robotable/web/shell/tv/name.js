// A name that fits its place: first in smaller type, and then on two lines.
import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const SMALLEST = 0.7;
const SLACK = 0.96; // Small type is set a little wider.

/** An unseen copy at full size gives the box its width, so fitting the name never resizes it. @param {{name: string}} props */
function FittedName({ name }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const [share, setShare] = useState(1);
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (box.current);
    const observer = new ResizeObserver(() => {
      const { clientWidth: room, scrollWidth: needed } = element;
      setShare(room < needed ? (SLACK * room) / needed : 1);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const wrapped = /[\s-]/.test(name) ? "wrapped" : "wrapped one-word";
  return h(
    "bdi",
    null,
    h(
      "span",
      { class: "fitted-name", "data-name": name, ref: box },
      h(
        "span",
        {
          class: share < SMALLEST ? wrapped : undefined,
          style: { fontSize: `${Math.max(SMALLEST, share)}em` },
        },
        name,
      ),
    ),
  );
}

/** @param {string} name */
export const fittedName = (name) => h(FittedName, { name, key: name });
