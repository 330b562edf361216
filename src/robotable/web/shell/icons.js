// Line icons on a 24 by 24 grid.
import { h } from "preact";

const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  check: "m5 13 4 4L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  back: "m14 6-6 6 6 6",
  forward: "m10 6 6 6-6 6",
  first: "m18 6-6 6 6 6M7 6v12",
  last: "m6 6 6 6-6 6M17 6v12",
  again: "M5 12a7 7 0 1 0 2.5-5.400L5 9M5 4v5h5",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  N: "M12 20V5M6 11l6-6 6 6",
  E: "M4 12h15M13 6l6 6-6 6",
  S: "M12 4v15M6 13l6 6 6-6",
  W: "M20 12H5M11 6l-6 6 6 6",
  heart: "M12 20S4 15 4 9.500a4 4 0 0 1 8-1.5 4 4 0 0 1 8 1.500C20 15 12 20 12 20z",
  damage: "M13 3 5 14h6l-1 7 9-11h-6z",
  flag: "M6 21V4h12l-3 4 3 4H6",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  power: "M12 3v8M7 6.500a7.5 7.5 0 1 0 10 0",
  pencil: "m4 20 1-5L16 4l4 4L9 19z",
  help: "M9 9a3 3 0 1 1 4.5 2.600c-1 .6-1.5 1.2-1.5 2.400M12 18v.1",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4 3 5M17 6h3c0 3-1 4-3 5M12 14v5M8 20h8",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  chip: "M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4",
  link: "m9 15 6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
  turn: "M19 12a7 7 0 1 1-2.5-5.400L19 9M19 4v5h-5",
  timer: "M12 7a7 7 0 1 0 .01 0M12 10v4l2 2M9 3h6",
  hidden: "M3 12c5-7 13-7 18 0-5 7-13 7-18 0zM5 20 19 4",
  star: "m12 3 2.700 6 6.300.700-4.700 4.400 1.300 6.400-5.600-3.300-5.600 3.300 1.300-6.400L3 9.700 9.300 9z",
  bulb: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  smile: "M8 4h8q4 0 4 4v8q0 4-4 4H8q-4 0-4-4V8q0-4 4-4zM9 9.5v.5M15 9.5v.5M8.5 14q3.5 3.5 7 0",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3.5 9h17M3.5 15h17",
  down: "m6 9 6 6 6-6",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

/** @typedef {keyof typeof PATHS} IconName */

/** Decoration, unless it has a label. @param {IconName} name @param {string} [label] */
export const icon = (name, label) =>
  h(
    "svg",
    {
      class: `icon icon-${name}`,
      viewBox: "0 0 24 24",
      ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true }),
    },
    h("path", { d: PATHS[name] }),
  );
