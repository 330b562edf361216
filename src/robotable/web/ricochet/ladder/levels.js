// The level at which each player begins: chosen in plain words, or where their last game left them.
import { h } from "preact";
import { t } from "../../shell/catalogues.js";
import { OptionRow } from "../../shell/controls.js";
import { isOwner, useUnconfirmed } from "../../shell/session.js";
import { namer } from "../../shell/words.js";

const FIRST_LEVEL = 4;
const NAMED_LEVELS = [2, 3, FIRST_LEVEL, 6, 8];

/** @param {{session: Session, seat: Seat}} props */
export function LevelRow({ session, seat }) {
  const [level, change] = useUnconfirmed(seat.starting_level ?? FIRST_LEVEL, (chosen) =>
    session.send({ type: "starting_level", seat: seat.seat, level: chosen }),
  );
  const levels = [...new Set([...NAMED_LEVELS, level()])].sort((a, b) => a - b);
  const own = seat.seat === session.seat;
  return h(OptionRow, {
    choice: {
      key: "level",
      label: own ? t("ladder-start.own") : t("ladder-start", { name: namer([seat.name])(0) }),
      help: t("ladder-start.help", { moves: level() }),
      values: levels.map(
        (each) => /** @type {[number, string]} */ ([each, t("ladder-level-name", { level: each })]),
      ),
    },
    value: level(),
    change,
  });
}

/** One's own level, and for the host everyone's. @param {{session: Session}} props */
export function StartingLevels({ session }) {
  const seats = session.table.seats
    .filter(({ seat, left, person }) => !left && (seat === session.seat || (person && isOwner(session))))
    .sort((a, b) => +(b.seat === session.seat) - +(a.seat === session.seat));
  return seats.map((seat) => h(LevelRow, { session, seat, key: seat.seat }));
}
