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
import { freeCells, heldFlags, homeBoards, targetOf, worn } from "./teams/board.js";
import { flagsInOrder } from "./teams/games.js";
import { isUnplaced } from "./teams/state.js";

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
    ({ trail, seat, faint, mate }) =>
      trail &&
      h("polyline", {
        class: `route ${faint ? "faint" : ""} ${mate ? "mate" : ""}`,
        style: paint(looks, seat),
        points: trail.map(centre).join(" "),
      }),
  );

/** Points to one's goal while it is out of sight. @param {{place: number[], angle: number} | null | undefined} bearing @param {Children} sign */
const signpost = (bearing, sign) =>
  bearing &&
  h(
    "g",
    { class: "signpost", transform: `translate(${bearing.place})` },
    h("path", { transform: `rotate(${bearing.angle})`, d: "M22 0 8 10a13 13 0 1 1 0-20z" }),
    sign,
  );

/** @param {Rally.Scene} scene @param {Rally.Course} course @param {Rally.Figure} figure */
function goalOf(scene, course, figure) {
  const flag = flagsInOrder(scene.variants) ? course.flags[figure.flags] : undefined;
  return targetOf(scene, figure) ?? (flag && { cell: flag, sign: h("text", null, figure.flags + 1) });
}

/**
 * @param {{course: Rally.Course, scene: Rally.Scene, looks: Rally.Looks, names: string[], own?: number | null,
 *   marks?: Rally.Mark[], speed?: number, choose?: (cell: Cell) => boolean,
 *   routes?: Rally.View["flag_routes"], variants?: Options, inSight?: Cell[], placing?: {free: Cell[], at: Cell}}} props
 *   `choose` may claim a tap on a cell; `placing` has the cells on which one's robot may start, and the one picked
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
  placing,
}) {
  const [asked, setAsked] = useState(/** @type {Cell | null} */ (null));
  const factory = useMemo(() => floor(course), [course.pits, course.belts, course.walls]);
  const { beat } = scene;
  const mine = scene.robots.find((robot) => robot.seat === own);
  const standing = standingOf(scene.robots);
  const placed = mine && !isUnplaced(mine);
  const home = placed ? (mine.condition === "destroyed" && !beat ? mine.archive : mine.at) : undefined;
  const goal = placed && mine.lives ? goalOf(scene, course, mine) : undefined;
  const inOrder = flagsInOrder(scene.variants);
  const next = inOrder ? mine?.flags : undefined;
  const camera = useCamera(
    course,
    mine && (asked ?? placing?.at ?? home),
    (cell) =>
      setAsked(choose?.(cell) || !onCourse(course, cell) || (asked && sameCell(asked, cell)) ? null : cell),
    asked ? undefined : inSight,
  );
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const way = ARROW_KEYS[event.key];
    if (event.key === "Escape") setAsked(null);
    if (event.key === "Enter" && asked && choose?.(asked)) setAsked(null);
    if (!way) return;
    event.preventDefault();
    const cell = asked
      ? ahead(asked, way)
      : (placing?.at ??
        home ??
        course.flags.find((flag) => onCourse(course, flag)) ??
        /** @type {Cell} */ ([0, 0]));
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
        homeBoards(scene),
        placing && freeCells(placing.free),
        flagRoutes(course, routes, next),
        inOrder ? flags(course, next) : heldFlags(scene),
        placed &&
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
        scene.robots
          .filter((figure) => !isUnplaced(figure))
          .map((figure) =>
            h(
              Robot,
              {
                key: figure.seat,
                figure,
                looks,
                own: figure === mine,
                acting: beat?.seat === figure.seat,
              },
              worn(scene, figure),
            ),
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
      goal && signpost(camera.bearing(atRim(course, goal.cell)), goal.sign),
    ),
    camera.needsButton &&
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
          explain(course, scene.robots, names, asked, variants, scene.homes),
        ),
    ),
  );
}
