// The course with the robots on it. Tapping a cell, or walking to it with the arrows, explains it.
import { h } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../shell/catalogues.js";
import { iconButton } from "../shell/controls.js";
import { ARROW_KEYS, ahead, centre, onCell, sameCell } from "../shell/grid.js";
import { useCamera } from "./camera.js";
import { explain } from "./explain.js";
import { atRim, onCourse } from "./course.js";
import { cursorAt, flags, floor } from "./floor.js";
import { Robot, outline, paint, standingOf } from "./robots.js";
import { flagRoutes, turntable } from "./shifts.js";

/** @param {Rally.Scene} scene */
const shots = ({ beat, robots }) =>
  beat?.hits.map(({ source, target, damage }, index) => {
    const at = robots.find((robot) => robot.seat === target)?.at ?? source;
    return h(
      "g",
      { class: "shot", key: `${beat.register}-${index}` },
      h("path", { d: `M${centre(source)}L${centre(at)}`, "stroke-width": 6 + 6 * damage, pathLength: 1 }),
      h("path", {
        class: "spark",
        transform: onCell(at),
        d: "M0-60 12-28 42-42 28-12 60 0 28 12 42 42 12 28 0 60-12 28-42 42-28 12-60 0-28-12-42-42-12-28z",
      }),
    );
  });

/** @param {Rally.Mark[]} marks @param {Rally.Looks} looks */
const trails = (marks, looks) =>
  marks.map(
    ({ trail, seat, faint }) =>
      trail &&
      h("polyline", {
        class: `route ${faint ? "faint" : ""}`,
        style: paint(looks, seat),
        points: trail.map(centre).join(" "),
      }),
  );

/** Points to one's next flag while it is out of sight. @param {{place: number[], angle: number} | null | undefined} bearing @param {number} number */
const signpost = (bearing, number) =>
  bearing &&
  h(
    "g",
    { class: "signpost", transform: `translate(${bearing.place})` },
    h("path", { transform: `rotate(${bearing.angle})`, d: "M22 0 8 10a13 13 0 1 1 0-20z" }),
    h("text", null, number),
  );

/**
 * @param {{course: Rally.Course, scene: Rally.Scene, looks: Rally.Looks, names: string[], own?: number | null,
 *   marks?: Rally.Mark[], speed?: number, choose?: (cell: Cell) => boolean,
 *   routes?: Rally.View["flag_routes"], variants?: Options, inSight?: Cell[]}} props
 *   `choose` may claim a tap on a cell
 */
export function Board({
  course,
  scene,
  looks,
  names,
  own = null,
  marks = [],
  speed = 1,
  choose,
  routes = [],
  variants = {},
  inSight,
}) {
  const [asked, setAsked] = useState(/** @type {Cell | null} */ (null));
  const factory = useMemo(() => floor(course), [course.pits, course.belts, course.walls]);
  const { beat } = scene;
  const mine = scene.robots.find((robot) => robot.seat === own);
  const standing = standingOf(scene.robots);
  const home = mine && (mine.condition === "destroyed" && !beat ? mine.archive : mine.at);
  const goal = mine?.lives ? course.flags[mine.flags] : undefined;
  const camera = useCamera(
    course,
    mine && (asked ?? home),
    (cell) =>
      setAsked(choose?.(cell) || !onCourse(course, cell) || (asked && sameCell(asked, cell)) ? null : cell),
    asked ? undefined : inSight,
  );
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const way = ARROW_KEYS[event.key];
    if (event.key === "Escape") setAsked(null);
    if (!way) return;
    event.preventDefault();
    const cell = asked ? ahead(asked, way) : (home ?? course.flags[0]);
    if (onCourse(course, cell)) setAsked(cell);
  };
  return h(
    "div",
    { class: "viewport", ref: camera.frame, style: { "--beat": `${0.45 / speed}s` } },
    h(
      "svg",
      {
        class: "rally-board",
        "data-beat": beat?.type,
        style: { [`--register-${scene.register}`]: "1" },
        role: "application",
        "aria-label": t("rally-board", { course: course.name }),
        tabindex: 0,
        onKeyDown,
        onBlur: () => setAsked(null),
        ...camera.handlers,
      },
      h(
        "g",
        { class: camera.glides ? "glides" : "", style: { transform: camera.transform } },
        factory,
        turntable(course, beat),
        flagRoutes(course, routes, mine?.flags),
        flags(course, mine?.flags),
        mine &&
          mine.lives > 0 &&
          h("circle", {
            class: "archive",
            style: paint(looks, mine.seat),
            transform: onCell(mine.archive),
            cx: -33,
            cy: 33,
            r: 13,
          }),
        trails(marks, looks),
        shots(scene),
        scene.robots.map((figure) =>
          h(Robot, {
            key: figure.seat,
            figure,
            looks,
            own: figure === mine,
            acting: beat?.seat === figure.seat,
          }),
        ),
        marks.map(
          (mark) =>
            !mark.hidden &&
            outline(
              { ...mark, at: atRim(course, mark.at) },
              looks,
              standing.some(({ at }) => sameCell(at, mark.at)),
            ),
        ),
        asked && cursorAt(asked),
      ),
      mine && goal && signpost(camera.bearing(atRim(course, goal)), mine.flags + 1),
    ),
    iconButton(
      camera.zoomed ? "fit" : "plus",
      camera.zoomed ? t("rally-board.zoom-out") : t("rally-board.zoom-in"),
      camera.toggle,
      { class: "square corner not-tv" },
    ),
    h(
      "div",
      { "aria-live": "polite" },
      asked &&
        h(
          "p",
          { class: `explanation ${asked[1] < course.height / 2 ? "low" : ""}` },
          explain(course, scene.robots, names, asked, variants),
        ),
    ),
  );
}
