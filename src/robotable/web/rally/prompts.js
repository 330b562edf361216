// The questions of a turn. Each gives its controls, and the outlines that go with them on the board.
import { h } from "preact";
import { t } from "../shell/catalogues.js";
import { button, mainButton } from "../shell/controls.js";
import { DIRECTIONS, sameCell } from "../shell/grid.js";
import { icon } from "../shell/icons.js";
import { namesOf } from "../shell/session.js";
import { namer } from "../shell/words.js";
import { cardFace, cardLabel, cardName } from "./cards.js";
import { choosing } from "./choosing.js";
import { merged } from "./marks.js";
import { buttonHolder, flopRow } from "./registers.js";
import { wrecked } from "./robots.js";
import { cardToDeclare, entryToMake, select } from "./selection.js";
import { inArea, isUnplaced } from "./teams/state.js";

/**
 * @typedef {{session: Rally.Play, figure: Rally.Figure, looks: Rally.Looks, tip?: Children}} Asking
 * @typedef {object} Prompt
 * @property {Children} controls
 * @property {boolean} [alone]  it also takes the room of the registers
 * @property {Rally.Mark[]} [marks]
 * @property {{free: Cell[], at: Cell}} [placing]
 * @property {(cell: Cell) => boolean} [choose]
 */

/** @param {Asking} asking @returns {Prompt} */
function declaring({ session, figure, looks, tip }) {
  const { view } = session;
  const chosen = cardToDeclare(view);
  /** @param {number} card */
  const fatal = (card) => view.choices.some((ghost) => ghost.card === card && ghost.destroyed);
  const cards = view.flop.map((card, index) =>
    button(
      [
        cardFace(card),
        view.choices.length > 0 &&
          h("span", { class: `ghost-number ${fatal(card) ? "fatal" : ""}` }, index + 1),
      ],
      () => select(session, { type: "declare", card }),
      {
        class: "playing-card choice",
        "data-card": card,
        "aria-label": fatal(card)
          ? t("rally-declare.fatal-card", { card: cardLabel(card) })
          : cardLabel(card),
        "aria-pressed": card === chosen,
      },
    ),
  );
  const marks = view.choices.map((ghost, index) => ({
    ...ghost,
    seat: figure.seat,
    label: String(index + 1),
    lost: ghost.destroyed,
    faint: ghost.card !== chosen,
    trail: [figure.at, ghost.via, ghost.at],
  }));
  return {
    marks: merged(
      marks.sort((a, b) => +b.faint - +a.faint),
      ",",
    ),
    controls: [
      tip,
      h(
        "div",
        { class: "cards flop", role: "group", "aria-label": t("rally-flop") },
        cards,
        buttonHolder(view, looks, namesOf(session)),
      ),
      h(
        "div",
        { class: "row answers" },
        mainButton(
          t(fatal(chosen) ? "rally-declare.fatal" : "rally-declare", { card: cardName(chosen) }),
          () => session.answer({ type: "declare", card: chosen }),
        ),
      ),
    ],
  };
}

/** What has happened to a robot, as values for `rally-outcome`. @param {Rally.Figure} was @param {Rally.Figure} now @returns {Record<string, string | number>} */
function outcomeValues(was, now) {
  if (wrecked(was, now)) return { moved: "destroyed" };
  const [dx, dy] = [now.at[0] - was.at[0], now.at[1] - was.at[1]];
  return {
    moved: dx && dy ? "both" : dx ? "across" : dy ? "along" : "no",
    columns: Math.abs(dx),
    eastOrWest: dx > 0 ? "east" : "west",
    rows: Math.abs(dy),
    northOrSouth: dy > 0 ? "south" : "north",
    facing: now.facing === was.facing ? "same" : now.facing,
    damage: Math.max(0, now.damage - was.damage),
    flag: now.flags > was.flags ? (now.role?.holds.length ? "held" : now.flags) : 0,
  };
}

/**
 * True if trumping is plainly better for this robot, false if waiting is, and null if it is the player's call.
 * @param {Rally.Figure} figure @param {Rally.Figure[]} trump @param {Rally.Figure[]} wait
 */
function betterAnswer({ seat }, trump, wait) {
  // What counts most comes first, and more is better.
  const [ifTrump, ifWait] = [trump, wait].map((robots) => {
    const own = robots.find((robot) => robot.seat === seat);
    if (!own || own.condition === "destroyed" || own.condition === "out") return [0];
    const ahead = robots.filter(({ place }) => place && (!own.place || place < own.place));
    return [1, -ahead.length, own.flags, -own.damage];
  });
  const differs = ifTrump.findIndex((value, index) => value !== ifWait[index]);
  return differs < 0 ? null : ifTrump[differs] > ifWait[differs];
}

/** @param {Asking} asking @returns {Prompt} */
function trumping({ session, figure, looks, tip }) {
  const { view } = session;
  const { trump, wait } = view.outcomes ?? { trump: view.robots, wait: view.robots };
  const better = betterAnswer(figure, trump, wait);
  const name = namer(namesOf(session));
  /** @param {Rally.Figure[]} robots @param {number} dock */
  const outcomeFor = (robots, dock) =>
    t("rally-outcome", {
      ...outcomeValues(view.robots[dock], robots[dock]),
      who: robots[dock].seat === figure.seat ? "you" : "rival",
      name: name(robots[dock].seat),
    });
  const docks = [...view.robots.keys()].filter((dock) => outcomeFor(trump, dock) !== outcomeFor(wait, dock));
  docks.sort((a, b) => +(view.robots[b] === figure) - +(view.robots[a] === figure));
  /** @param {Rally.Figure[]} robots */
  const outcome = (robots) => {
    const [first = "", second = "", ...rest] = docks.map((dock) => outcomeFor(robots, dock));
    return t("rally-outcomes", { count: docks.length, first, second, more: rest.length });
  };
  /** Only for the first robot, since more outlines would cover each other. @param {Rally.Figure[]} robots @param {string} label @param {boolean} answer @returns {Rally.Mark[]} */
  const marks = (robots, label, answer) =>
    docks.slice(0, 1).map((dock) => ({
      ...robots[dock],
      label,
      lost: wrecked(view.robots[dock], robots[dock]),
      faint: better === !answer,
      trail: [view.robots[dock].at, robots[dock].at],
    }));
  /** @param {string} label @param {Rally.Figure[]} robots @param {boolean} answer */
  const choice = (label, robots, answer) =>
    button(
      [h("b", null, label), h("small", null, outcome(robots))],
      () => session.answer({ type: "trump", trump: answer }),
      { class: answer === better ? "primary outcome" : "outcome", "data-main": true },
    );
  return {
    marks: merged(
      [...marks(wait, t("rally-wait.mark"), false), ...marks(trump, t("rally-trump.mark"), true)],
      "",
    ),
    controls: [
      flopRow(view, looks, namesOf(session), view.declared?.card),
      tip,
      h(
        "div",
        { class: "row answers" },
        choice(t("rally-trump"), trump, true),
        choice(t("rally-wait"), wait, false),
      ),
    ],
  };
}

/** @param {Asking} asking @returns {Prompt} */
function poweringDown({ session, looks }) {
  const [no, yes] =
    session.view.phase === "waking"
      ? [t("rally-wake-up"), t("rally-stay-down")]
      : [t("rally-keep-running"), t("rally-power-down")];
  /** @param {boolean} down */
  const answer = (down) => () => session.answer({ type: "power_down", power_down: down });
  return {
    controls: [
      flopRow(session.view, looks, namesOf(session)) || h("p", { class: "hint" }, t("rally-power-down-hint")),
      h("div", { class: "row answers" }, button(yes, answer(true)), mainButton(no, answer(false))),
    ],
  };
}

/** @param {Asking} asking @returns {Prompt} */
function reentering({ session, figure }) {
  const { entries, homes } = session.view;
  const entry = entryToMake(session.view);
  /** @param {Partial<typeof entry>} changes */
  const change = (changes) => select(session, { ...entry, ...changes });
  const spots = entries.filter(
    (way, index) => entries.findIndex((other) => sameCell(other.at, way.at)) === index,
  );
  /** @param {Cell} cell */
  const choose = (cell) => {
    const spot = spots.find((way) => sameCell(way.at, cell));
    if (spot) change(spot);
    return Boolean(spot);
  };
  const facings = DIRECTIONS.map((facing) => {
    const way = entries.find((other) => sameCell(other.at, entry.at) && other.facing === facing);
    return button(icon(facing), () => change({ facing }), {
      disabled: !way,
      "aria-pressed": facing === entry.facing,
      "aria-label": t("rally-reenter.face", { facing }),
    });
  });
  const others = spots.filter((way) => !sameCell(way.at, entry.at));
  const following = spots[(spots.findIndex((way) => sameCell(way.at, entry.at)) + 1) % spots.length];
  // In Capture the Flag there are six rows to choose from, which outlines would clutter.
  const anywhere = homes.length > 0 && Boolean(figure.role?.off);
  const elsewhere = spots.find(({ at }) =>
    homes.some(({ board }) => inArea(board, at) !== inArea(board, entry.at)),
  );
  return {
    choose,
    placing: anywhere ? { free: spots.map(({ at }) => at), at: entry.at } : undefined,
    marks: [
      ...(anywhere ? [] : others).map((way) => ({ ...way, seat: figure.seat, label: "", faint: true })),
      { ...entry, seat: figure.seat, label: "" },
    ],
    controls: [
      h(
        "div",
        { class: "row" },
        facings,
        anywhere && elsewhere
          ? button(t("rally-placing.other-home"), () => choose(elsewhere.at))
          : others.length > 0 && button(t("rally-reenter.other-cell"), () => choose(following.at)),
      ),
      h(
        "div",
        { class: "row answers" },
        session.view.may_power_down &&
          !isUnplaced(figure) &&
          button(
            [icon("power"), t("rally-reenter.powered-down")],
            () => change({ power_down: !entry.power_down }),
            {
              "aria-pressed": entry.power_down,
            },
          ),
        mainButton(isUnplaced(figure) ? t("rally-placing.confirm") : t("rally-reenter"), () =>
          session.answer(entry),
        ),
      ),
    ],
  };
}

/** @type {Partial<Record<Rally.View["phase"], (asking: Asking) => Prompt>>} */
export const PROMPTS = {
  choosing,
  declaring,
  trumping,
  announcing: poweringDown,
  waking: poweringDown,
  reentering,
};
