// Asks who is playing. A name that this device holds is that player, and any other makes a new one.
import { h } from "preact";
import { useState } from "preact/hooks";
import { button } from "./controls.js";
import { nameField } from "./forms.js";
import { devicePlayers, lastName, playAs, playerNamed } from "./player.js";
import { avatar } from "./robot.js";

/** @param {Wire.Profile | null} chosen @param {(player: Wire.Profile) => unknown} choose */
export const playerButtons = (chosen, choose) =>
  devicePlayers().map((each) =>
    button([avatar(each.robot), h("bdi", null, each.name)], () => choose(each), {
      key: each.player,
      "aria-pressed": each.player === chosen?.player,
    }),
  );

/** The fields for a form. On submitting it, `settle` chooses or makes the player, and gives their name. */
export function usePlayerName() {
  const [name, setName] = useState(lastName);
  const player = playerNamed(name);
  const fields = [
    nameField(name, setName),
    devicePlayers().length > 1 &&
      h(
        "div",
        { class: "player-buttons" },
        playerButtons(player, (each) => setName(each.name)),
      ),
  ];
  return { fields, player, settle: () => playAs(name) };
}
