// The course with the robots on it. Tapping a cell, or walking to it with the arrows, explains it.
import { h } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../shell/catalogues.js";
import { iconButton } from "../shell/controls.js";
import { ARROW_KEYS, UNIT, ahead, centre, onCell, sameCell } from "../shell/grid.js";
import { beltSigns } from "./belt-shapes.js";
import { useCamera } from "./camera.js";
import { courseName } from "./content.js";
import { explain } from "./explain.js";
import { atRim, onCourse } from "./course.js";
import { airEffects, groundEffects } from "./effects.js";
import { cursorAt, flags, floorLayers } from "./floor.js";
import { motionsOf } from "./motions.js";
import { Robot, outline, paint, standingOf } from "./robots.js";
import { flagRoutes, turntable } from "./shifts.js";
import { isActing } from "./story.js";
import { freeCells, heldFlags, homeBoards, targetOf, worn } from "./teams/board.js";
import { flagsInOrder } from "./teams/games.js";
import { isUnplaced } from "./teams/state.js";

const MOST_IDLING_CELLS = 4 * 12 * 12;
const ZOOM_MS = 220;

/** @param {Rally.Mark[]} marks @param {Rally.Looks} looks */
const trails = (marks, looks) =>
  marks.map(
    ({ trail, seat, faint, mate }) =>
      trail &&
      h(
        "g",
        { class: `route ${faint ? "faint" : ""} ${mate ? "mate" : ""}`, style: paint(looks, seat) },
        ["edge", "face"].map((part) => h("polyline", { class: part, points: trail.map(centre).join(" ") })),
      ),
  );

/** Every update brings an equal course in a new object, so it is drawn again only if its content changes. @param {Rally.Course} course */
function useFloor(course) {
  const content = useMemo(() => JSON.stringify({ ...course, flags: null }), [course]);
  return useMemo(() => floorLayers(course).map((parts) => h("g", null, parts)), [content]);
}

/**
 * The course is laid out at the size at which it is seen, so that its layers stay sharp. To zoom, it is laid out
 * at its new size, and scaled from its old one.
 * @param {{course: Rally.Course, cellPixels: number, offset: number[], glides: boolean, room: string | null,
 *   children?: Children}} props  a zoom is eased only while the `room` stays the same
 */
function World({ course, cellPixels, offset, glides, room, children }) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const transform = `translate(${offset.map(Math.round).join("px, ")}px)`;
  const last = useRef({ cellPixels, transform, room });
  const before = last.current;
  last.current = { cellPixels, transform, room };
  useLayoutEffect(() => {
    const zoomed = before.cellPixels !== cellPixels && room !== null && before.room === room;
    if (!zoomed || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const from = `${before.transform} scale(${before.cellPixels / cellPixels})`;
    element.current?.animate(
      { transform: [from, `${transform} scale(1)`] },
      { duration: ZOOM_MS, easing: "ease-out" },
    );
  }, [cellPixels]);
  const style = {
    "--cell": `${cellPixels}px`,
    width: `${course.width * cellPixels}px`,
    height: `${course.height * cellPixels}px`,
    transform,
  };
  const className = glides && before.cellPixels === cellPixels ? "world glides" : "world";
  return h("div", { class: className, style, ref: element }, children);
}

/** Points to one's goal while it is out of sight. @param {{place: number[], angle: number} | null | undefined} bearing @param {Children} sign */
const signpost = (bearing, sign) =>
  bearing &&
  h(
    "svg",
    {
      class: "signpost",
      viewBox: "-24 -24 48 48",
      style: { transform: `translate(${bearing.place.join("px, ")}px)` },
    },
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
 *   routes?: Rally.View["flag_routes"], variants?: Options, inSight?: Cell[], followsPlay?: boolean, placing?: {free: Cell[], at: Cell}}} props
 *   with `followsPlay`, someone who has no robot follows the one that acted last;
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
  followsPlay = false,
  placing,
}) {
  const [asked, setAsked] = useState(/** @type {Cell | null} */ (null));
  const [under, moving, over] = useFloor(course);
  const { beat } = scene;
  const motions = motionsOf(scene);
  // A new key for each beat starts its effects afresh.
  const beats = useRef(0);
  const beatKey = useMemo(() => ++beats.current, [beat]);
  const mine = scene.robots.find((robot) => robot.seat === own);
  const standing = standingOf(scene.robots);
  const placed = mine && !isUnplaced(mine);
  const home = placed ? (mine.condition === "destroyed" && !beat ? mine.archive : mine.at) : undefined;
  const goal = placed && mine.lives ? goalOf(scene, course, mine) : undefined;
  const inOrder = flagsInOrder(scene.variants);
  const next = inOrder ? mine?.flags : undefined;
  const lastActor = useRef(/** @type {number | undefined} */ (undefined));
  lastActor.current = standing.find(({ seat }) => isActing(scene, seat))?.seat ?? lastActor.current;
  const watched = followsPlay
    ? (standing.find(({ seat }) => seat === lastActor.current) ?? standing[0])
    : undefined;
  const camera = useCamera(
    course,
    mine ? (asked ?? placing?.at ?? home) : watched && (asked ?? watched.at),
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
  const viewBox = `0 0 ${course.width * UNIT} ${course.height * UNIT}`;
  /** @param {string} className @param {Children[]} shapes */
  const layer = (className, ...shapes) => h("svg", { class: `layer ${className}`, viewBox }, ...shapes);
  const flagShapes = () => (inOrder ? flags(course, next) : heldFlags(scene));
  // In playback a belt shows its way by moving what stands on it.
  const signs = beat
    ? []
    : beltSigns(course, [...standing.map(({ at }) => at), ...(inOrder ? course.flags : [])]);
  const cellPixels = camera.scale * UNIT;
  return h(
    "div",
    { class: "viewport", ref: camera.frame, style: { "--beat": `${0.45 / speed}s` } },
    h(
      "div",
      {
        class:
          !beat && course.width * course.height <= MOST_IDLING_CELLS ? "rally-board idling" : "rally-board",
        "data-beat": beat?.type,
        "data-in-play": scene.register,
        role: "application",
        "aria-label": t("rally-board", { course: courseName(course) }),
        tabindex: 0,
        onKeyDown,
        onBlur: () => setAsked(null),
        ...camera.handlers,
      },
      h(
        World,
        { course, cellPixels, offset: camera.offset, glides: camera.glides, room: camera.room },
        h("div", { class: "factory" }, layer("", under), layer("moving", moving), layer("over", over)),
        layer(
          "",
          homeBoards(scene),
          placing && freeCells(placing.free),
          flagRoutes(course, routes, next),
          flagShapes(),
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
        ),
        turntable(course, beat, flagShapes),
        beat && h("div", { key: `ground ${beatKey}` }, groundEffects({ ...scene, beat }, motions, looks)),
        scene.robots
          .filter((figure) => !isUnplaced(figure))
          .map((figure) =>
            h(
              Robot,
              {
                key: figure.seat,
                figure,
                at: atRim(course, figure.at),
                motion: motions.get(figure.seat),
                looks,
                own: figure === mine,
                acting: isActing(scene, figure.seat),
              },
              worn(scene, figure),
            ),
          ),
        beat && h("div", { key: `air ${beatKey}` }, airEffects({ ...scene, beat }, motions, looks)),
        (marks.length > 0 || signs.length > 0 || asked) &&
          layer(
            "",
            signs,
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
