// Moves that are shown together, in words that fit a phone.
import { t } from "../shell/catalogues.js";
import { listed } from "../shell/words.js";
import { fitsCaption } from "./captions-volleys.js";
import { cardName } from "./cards.js";

/**
 * The viewer's own move is the title, if it is among them. The others follow in the order in which they ran.
 * @param {Rally.Beat[]} moves @param {(seat: number) => string} name
 * @param {(move: Rally.Beat) => string} inFull  a move's title when it is shown alone
 * @param {number | null} [viewer] @returns {[string, string]}
 */
export function groupCaption(moves, name, inFull, viewer) {
  const own = moves.find(({ seat }) => seat === viewer);
  const others = moves
    .filter((move) => move !== own)
    .map(({ seat, card, drive }) =>
      t("rally-group-move", {
        name: name(seat ?? -1),
        card: card ? cardName(card) : "",
        obstacle: drive?.stopped_by ?? "none",
      }),
    );
  const detail = (/** @type {number} */ most) =>
    t(own ? "rally-group-others.besides-own" : "rally-group-others", { moves: listed(others, most) });
  let most = others.length;
  while (most > 2 && !fitsCaption(detail(most))) most -= 1;
  const title = own ? inFull(own) : t("rally-group", { register: moves[0].register, count: moves.length });
  return [title, detail(most)];
}
