// The options of a table, personal settings, and the rules in brief.
import { h } from "preact";
import { OptionRow, optionRows } from "../shell/controls.js";
import { Picker } from "./picker.js";
import { VariantSwitches, consistent, variantList } from "./variants.js";

/** @type {Choice} */
const TIMER = {
  key: "timer",
  label: "Timer",
  help: "For the last player still programming.",
  values: [
    [30, "30 seconds"],
    [60, "1 minute"],
    [120, "2 minutes"],
    [300, "5 minutes"],
  ],
};

/** @type {Choice} */
const LIVES = {
  key: "lives",
  label: "Lives",
  help: "A robot that loses its last is out. A fourth needs five or more players.",
  values: [
    [3, "3"],
    [4, "4"],
    [Infinity, "Unlimited"],
  ],
};

/** @type {Choice[]} */
const CHOICES = [
  {
    key: "turn_cap",
    label: "Turn cap",
    help: "After the last turn, the robot furthest along wins.",
    values: [
      [null, "None"],
      ...[5, 8, 10, 15, 20, 30].map((turns) => /** @type {[number, string]} */ ([turns, `${turns} turns`])),
    ],
  },
  {
    key: "option_cards",
    label: "Option cards",
    help: "Ending a turn on a wrench and hammer earns an upgrade.",
  },
  { key: "ghost", label: "Ghost", help: "Shows where your program leads if nobody interferes." },
  { key: "play_on", label: "Play on for places", help: "The race goes on after the winner has finished." },
];

/** @type {Choice} */
const TRUMPS = {
  key: "when",
  label: "Ask me to trump",
  help: "It matters when going first would change where some robot ends up.",
  values: [
    ["matters", "If it matters"],
    ["always", "Always"],
    ["never", "Never"],
  ],
};

/** @param {SetupProps} props */
export function Setup(props) {
  const { options } = props;
  const change = props.change && ((/** @type {Options} */ next) => props.change?.(consistent(options, next)));
  /** @param {number} lives */
  const setLives = (lives) =>
    change?.({ ...options, lives: lives === Infinity ? 3 : lives, unlimited_lives: lives === Infinity });
  return [
    !change && variantList(options),
    h(Picker, props),
    change && h(VariantSwitches, { options, change }),
    optionRows(options.turn_seconds ? [] : [TIMER], options, change),
    h(OptionRow, {
      choice: LIVES,
      value: options.unlimited_lives ? Infinity : options.lives,
      change: change && setLives,
    }),
    optionRows(CHOICES, options, change),
  ];
}

/** @param {{session: Rally.Play}} props */
export const Settings = ({ session }) =>
  session.view.variant === "holdem" && session.view.ask_to_trump
    ? h(OptionRow, {
        choice: TRUMPS,
        value: session.view.ask_to_trump,
        change: (when) => session.send({ type: "ask_to_trump", when }),
      })
    : null;

/** @param {Options} options */
export const howToPlay = (options) => [
  "Be first to touch the flags in order. A flag counts if your robot ends a register on it.",
  ...(options.variant === "holdem"
    ? [
        "Fill five registers from your secret hole cards, or leave them open for the flop: four cards that everyone may use, any number of times.",
        "Open registers go first, starting with the Button. Pencil a flop card in, and it plays itself unless something has got in the way.",
        "With a hole card in the register you may trump a declaration, and move just before it.",
      ]
    : [
        "Everyone fills five registers with cards, in secret. They run one register at a time, the highest number first.",
      ]),
  "After each register belts, pushers and gears move, and lasers fire, yours too. Robots push each other. Tap a cell to learn what it does.",
  `Damage costs you cards, and from 5 it locks registers.${options.factory_rejects ? "" : " Power down for a turn to repair it all."}`,
  ...(options.option_cards
    ? [
        `End a turn on ${options.option_world ? "a flag or repair site" : "a wrench and hammer"} to draw an option card. The chip in the board’s corner says what each does.`,
      ]
    : []),
  `A pit, the edge or 10 damage ${options.unlimited_lives ? "destroys you" : "costs a life"}. You come back at your last flag or repair site.`,
];
