// The whole race: how the player did, the plot, and its turning points.
import { h } from "preact";
import { t } from "../../shell/catalogues.js";
import { button, mainButton } from "../../shell/controls.js";
import { Plot } from "../../shell/plot.js";
import { namer } from "../../shell/words.js";
import { paint, portrait } from "../robots.js";
import { GRADES, gradeName, gradeSign } from "./words.js";

/** @typedef {{review: Wire.Rally.Review, looks: Rally.Looks, open: (turn: number) => void}} Props */

/** @param {Wire.Rally.TurningPoint} point @param {Wire.Rally.Review} review */
const pointText = ({ kind, seat, turn }, review) =>
  t(`coach-point-${kind}`, {
    turn,
    name: namer(review.names)(seat),
    who: seat === review.seat ? "you" : "other",
  });

/** The turn with the most to learn from, if any had much. @param {Wire.Rally.TurnReview[]} turns */
function biggestChance(turns) {
  /** @param {Wire.Rally.TurnReview} turn */
  const cost = ({ judgements }) => Math.max(...judgements.map((each) => each.cost));
  const chances = turns.filter(
    ({ grade, played }) => played === "self" && (grade === "fair" || grade === "miss"),
  );
  return chances.sort((a, b) => cost(b) - cost(a))[0];
}

/** @param {Props} props */
function Summary({ review: { turns, withheld, skipped }, open }) {
  const graded = turns.filter(({ grade }) => grade);
  const good = graded.filter(({ grade }) => grade === "best" || grade === "good").length;
  const unlucky = turns.filter(({ upset }) => upset?.luck === "bad").length;
  const praise =
    2 * good >= graded.length
      ? t("coach-summary", { good, turns: graded.length })
      : t("coach-summary.modest");
  const chance = biggestChance(turns);
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, graded.length ? praise : t("coach-summary.none")),
    graded.length > 0 &&
      h(
        "ul",
        { class: "grade-counts" },
        GRADES.map((grade) =>
          h(
            "li",
            null,
            h("b", null, gradeSign(grade), graded.filter((turn) => turn.grade === grade).length),
            h("small", null, gradeName(grade)),
          ),
        ),
      ),
    unlucky > 0 && h("p", null, t("coach-summary.unlucky", { turns: unlucky })),
    withheld > 0 && h("p", { class: "quiet" }, t("coach-withheld", { turns: withheld })),
    skipped > 0 && h("p", { class: "quiet" }, t("coach-skipped", { turns: skipped })),
    chance
      ? mainButton(t("coach-biggest-chance", { turn: chance.turn }), () => open(chance.turn))
      : turns.length > 0 && mainButton(t("coach-first-turn"), () => open(turns[0].turn)),
  );
}

/** @param {Props} props */
function Race({ review, looks, open }) {
  const { progress, turning_points: points, turns } = review;
  const measured = progress.some(({ cells }) => cells.length > 0); // Some team games have no finish.
  if (!measured && !points.length) return null;
  const series = progress.map(({ seat, cells }) => ({
    name: review.names[seat],
    colour: paint(looks, seat)["--paint"],
    points: cells.map((y, x) => {
      const point = points.find((each) => each.seat === seat && each.turn === x);
      return { x, y, mark: point && pointText(point, review) };
    }),
  }));
  /** @param {Wire.Rally.TurningPoint} point */
  const row = (point) => {
    const content = [portrait(looks, point.seat), h("span", null, pointText(point, review))];
    const reviewed = turns.some(({ turn }) => turn === point.turn);
    return h(
      "li",
      null,
      reviewed ? button(content, () => open(point.turn), { class: "plain" }) : h("p", null, content),
    );
  };
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("coach-race")),
    measured &&
      h(Plot, {
        title: t("coach-race.plot"),
        series,
        x: { label: t("coach-race.turns") },
        y: { label: t("coach-race.cells"), includes: [0] },
      }),
    points.length > 0 && [
      h("h3", null, t("coach-points")),
      h("ul", { class: "turning-points" }, points.map(row)),
    ],
  );
}

/** @param {Props & {gameId: string}} props */
export function Overview(props) {
  const { variants } = props.review;
  const method = [
    t("coach-method"),
    t("coach-method.rivals"),
    t("coach-method.limits"),
    variants.rotating_boards && t("coach-method.rotating"),
    variants.moving_targets && t("coach-method.moving"),
    variants.turn_cap && t("coach-method.cap"),
    t("coach-method.private"),
  ];
  return h(
    "main",
    { class: "coach-overview", tabIndex: 0 },
    h(Summary, props),
    h(Race, props),
    h(
      "section",
      { class: "card stack" },
      h("h2", null, t("coach-method.title")),
      method.map((line) => line && h("p", null, line)),
      h("a", { href: `/replay/${props.gameId}` }, t("finish-replay")),
    ),
  );
}
