// The twelve robots that players choose from. A robot's number is its id, and never changes.
import { h } from "preact";

export const ROBOTS = Array.from({ length: 12 }, (_, robot) => robot);

// Seen from above, heading north.
const BODIES = [
  "M0-48 30-20v48q0 10-10 10h-40q-10 0-10-10v-48z",
  "M0-49Q33-26 33 6a33 33 0 0 1-66 0Q-33-26 0-49z",
  "M0-49 14-33h17v52L16 39h-32l-15-20v-52h17z",
  "M0-49 34-8 26 39 0 31l-26 8-8-47z",
];

/** @param {number} robot */
export const chassis = (robot) => [
  h("path", { class: "treads", d: "M-36-8v38M36-8v38" }),
  h("path", { class: "hull", d: BODIES[robot % BODIES.length] }),
  h("path", { class: "visor", d: "M-11-22h22" }),
  h("path", { class: "eyes", d: "M-9-23v1M9-23v1" }),
];

/** A robot as decoration, beside its player's name. @param {number | null | undefined} robot */
export const avatar = (robot) =>
  robot == null
    ? null
    : h(
        "svg",
        {
          class: "avatar",
          viewBox: "-52 -56 104 104",
          style: { "--paint": `var(--dock-${robot})` },
          "aria-hidden": true,
        },
        chassis(robot),
      );
