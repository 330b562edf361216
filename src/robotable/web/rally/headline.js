// What the table is waiting for, and what happens when the clock runs out.
import { t } from "../shell/catalogues.js";
import { namesOf } from "../shell/session.js";
import { inSequence, listed, namer } from "../shell/words.js";
import { describe, isFinal } from "./actions.js";
import { cardName } from "./cards.js";
import { courseName, offerText, optionCard } from "./content.js";
import { faceDown } from "./option-cards.js";
import { cardToDeclare, choiceToMake, entryToMake } from "./selection.js";
import { isUnplaced } from "./teams/state.js";
import { ending, goal, mateInDanger, standing } from "./teams/words.js";

/** Where the cards placed so far would lead. @param {Rally.View} view @param {Rally.Figure} figure @param {(seat: number) => string} name */
function forecast(view, figure, name) {
  const end = view.ghost.at(-1);
  if (end?.destroyed) return t("rally-programming-fatal", { register: end.register });
  const special = goal(view, figure, name);
  if (special) return special;
  if (end && end.flags > figure.flags) return t("rally-programming-reaches", { flag: end.flags });
  return t("rally-programming-goal", { flag: figure.flags + 1 });
}

/** The preview stops at an open register with no card pencilled in, so say how to see the rest. @param {Rally.View} view */
function previewGap({ draft, pencils, programmable }) {
  const gap = draft.findIndex(
    (slot, index) => programmable[index] && typeof slot !== "number" && !pencils[index],
  );
  const cutShort = gap >= 0 && pencils.slice(gap).some(Boolean);
  return cutShort && t("rally-programming-gap", { register: gap + 1 });
}

/** @param {Rally.View} view */
function turnOf({ turn, variants: { turn_cap } }) {
  if (turn === turn_cap) return t("rally-programming-turn.last");
  return turn_cap
    ? t("rally-programming-turn.capped", { turn, cap: turn_cap })
    : t("rally-programming-turn", { turn });
}

/** What the power-down switch is set to, unless that is No. @param {Rally.View} view */
function powerDown({ power_down }) {
  if (power_down === "ask") return t("rally-programming-ask-power-down");
  return power_down && t("rally-programming-power-down");
}

/** A face-down card asks nothing, so its owner must be told that it lies idle. @param {Rally.View} view @param {Rally.Figure} figure */
function idleCard(view, figure) {
  const idle = faceDown(view, figure).find(({ card }) =>
    view.standing_choices.some((each) => each.card === card && each.current === "never"),
  );
  return idle && t("rally-programming-idle-card", { option: optionCard(idle.card).name });
}

/** A sentence if the outcomes of trumping take anything for granted. @param {Rally.View} view @param {(seat: number) => string} name */
function supposing({ outcomes }, name) {
  const { rivals = [], using = [] } = outcomes ?? {};
  const supposed = [
    ...rivals.map((seat) => t("rally-trumping-supposing.rival", { name: name(seat) })),
    ...using.map((card) => optionCard(card).name),
  ];
  return supposed.length ? [t("rally-trumping-supposing", { suppositions: listed(supposed) })] : [];
}

/** @param {Rally.Play} session @param {Rally.Figure | undefined} figure @returns {[string, string]} */
function question(session, figure) {
  const { view } = session;
  const name = namer(namesOf(session));
  const awaited = { names: listed(view.awaited.map(name)), count: view.awaited.length };
  const mine = figure && view.asked;
  const { register } = view;
  switch (view.phase) {
    case "programming": {
      const timeout = view.flop.length
        ? t("rally-programming-timeout.holdem")
        : t("rally-programming-timeout");
      return [
        mine ? forecast(view, figure, name) : t("rally-programming-others", awaited),
        (mine && previewGap(view)) ||
          mateInDanger(view, name) ||
          inSequence([
            turnOf(view),
            powerDown(view) || (mine ? idleCard(view, figure) : standing(view, name)) || timeout,
          ]),
      ];
    }
    case "announcing":
      return [
        mine ? t("rally-announcing") : t("rally-announcing.others", awaited),
        t("rally-announcing.timeout"),
      ];
    case "declaring":
      if (!mine)
        return [t("rally-declaring.others", { ...awaited, register }), t("rally-declaring.others-timeout")];
      return [
        t("rally-declaring", { register }),
        t("rally-declaring.timeout", { card: cardName(cardToDeclare(view)) }),
      ];
    case "trumping": {
      const declared = {
        name: name(view.declared?.seat ?? -1),
        card: view.declared ? cardName(view.declared.card) : "",
      };
      if (!mine) return [t("rally-caption-declared", declared), t("rally-trumping.others-timeout", awaited)];
      return [
        t("rally-trumping", declared),
        inSequence([...supposing(view, name), t("rally-trumping.timeout")]),
      ];
    }
    case "waking":
      return [mine ? t("rally-waking") : t("rally-waking.others", awaited), t("rally-waking.timeout")];
    case "reentering": {
      const starting = view.robots.some((robot) => view.awaited.includes(robot.seat) && isUnplaced(robot));
      if (!mine && starting) return [t("rally-placing.others", awaited), t("rally-placing.others-timeout")];
      if (!mine) return [t("rally-reentering.others", awaited), t("rally-reentering.others-timeout")];
      const { facing, power_down } = entryToMake(view);
      const homes = typeof figure.role?.home === "number" ? 1 : view.homes.length;
      if (starting) return [t("rally-placing", { homes }), t("rally-placing.timeout", { facing })];
      return [
        t("rally-reentering"),
        t("rally-reentering.timeout", { facing, power: power_down ? "down" : "running" }),
      ];
    }
    case "choosing": {
      const option = optionCard(view.deciding).name;
      if (!mine && view.deciding === "tricksy")
        return [t("rally-tricksy-others", awaited), t("rally-choosing-others.timeout")];
      if (!mine || !view.offer)
        return [t("rally-choosing-others", { ...awaited, option }), t("rally-choosing-others.timeout")];
      const choice = offerText(view.offer.choices[choiceToMake(view)]);
      return [offerText(view.offer), t("rally-choosing-timeout", { option, choice })];
    }
    case "finished": {
      if (view.variants.team_game) return ending(view, name);
      const capped = view.winners.length && !view.robots.some(({ place }) => place);
      const race = { course: courseName(view.course), turns: view.turn };
      return [
        t("rally-finished"),
        capped ? t("rally-finished.capped", race) : t("rally-finished.length", race),
      ];
    }
  }
}

/**
 * @param {Rally.Play} session @param {Rally.Figure | undefined} figure
 * @param {Action} [unsent]  an answer that the table has not taken yet @returns {[string, string]}
 */
export function headline(session, figure, unsent) {
  if (unsent && isFinal(unsent))
    return [t("rally-unsent"), t("rally-unsent.detail", { action: describe(unsent) ?? "" })];
  const [title, detail] = question(session, figure);
  return [title, unsent && !session.online ? t("rally-unsent.offline") : detail];
}
