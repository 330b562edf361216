// A list that fills its place with tiles, since nobody can scroll a TV.
import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fit } from "./fit.js";

/**
 * The children are the list's items. `largest` is in rem.
 * @param {{name: string, shapes: import("./fit.js").Shape[], largest: number, children?: Children}} props
 */
export function Tiles({ name, shapes, largest, children }) {
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [area, setArea] = useState([0, 0]);
  useLayoutEffect(() => {
    const element = /** @type {HTMLDivElement} */ (frame.current);
    const measure = () => {
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
      setArea([element.clientWidth / rem, element.clientHeight / rem]);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const { shape, columns, rows, size } = fit([children].flat().length, area, shapes, largest);
  const style = { "--columns": String(columns), "--rows": String(rows), fontSize: `${size}rem` };
  return h("div", { class: "tiles", ref: frame }, h("ol", { class: `${name} as-${shape}`, style }, children));
}
