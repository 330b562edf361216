declare namespace Rally {
  type Facing = [number, number, Direction];
  type Area = [number, number, number, number];
  type Program = (number | null)[];
  type Slot = number | "open" | null;
  type Intent = boolean | "ask";

  interface Course {
    width: number;
    height: number;
    walls: Wall[];
    pits: Cell[];
    belts: Facing[];
    express: Facing[];
    gears: [number, number, "left" | "right"][];
    pushers: [number, number, Direction, number[]][];
    lasers: [number, number, Direction, number][];
    repairs: Cell[];
    upgrades: Cell[];
    flags: Cell[];
    docks: Facing[];
    gaps: Cell[];
    /** Each as x, y, width and height. */
    boards: Area[];
    name: string;
    about: string;
  }

  interface Pose {
    at: Cell;
    facing: Direction;
  }

  /** An option card's id, as `GET /api/rally/option-cards` lists them. */
  type OptionId = string;
  /** What a player is asked about: an option card's id, "armour" or "forfeit". */
  type Topic = string;

  interface OptionCard {
    id: OptionId;
    name: string;
    description: string;
  }

  /** An option card on a robot. `left` counts shots or coat; `on` lasts for the turn. A face-down `card` is null. */
  interface Fitted {
    card: OptionId | null;
    left: number | null;
    stored: boolean;
    on: boolean;
  }

  /** The turning card that shares a register with a move card. */
  interface Pair {
    card: number;
    option: OptionId;
  }

  /** `seat`'s robot would end `at` a cell with that `facing`. Without a seat, `at` is a site. */
  type Params = Record<string, number | string | number[]>;

  interface Choice {
    label: string;
    code: string;
    params: Params;
    card: number | null;
    option: OptionId | null;
    seat: number | null;
    at: Cell | null;
    facing: Direction | null;
  }

  interface Offer {
    card: Topic;
    question: string;
    code: string;
    params: Params;
    choices: Choice[];
    default: number;
  }

  /** An answer to a question. `{type: "select", answer}` keeps one in private, for a reload or a timeout. */
  type Answer =
    | { type: "reenter"; at: Cell | null; facing: Direction; power_down: boolean }
    | { type: "choose"; choice: number }
    | { type: "declare"; card: number }
    | { type: "trump"; trump: boolean }
    | { type: "power_down"; power_down: boolean };

  /** A question whose default was played, because the player's time ran out. */
  interface Timeout {
    turn: number;
    register: number;
    phase: View["phase"];
    /** Programming: the registers, from 1, that got random cards, or in Hold 'Em stayed open. */
    empty: number[];
    /** Choosing: what the offer was about. */
    card: Topic | null;
  }

  interface StandingChoice {
    card: Topic;
    name: string;
    choices: { value: string; label: string }[];
    current: string;
  }

  interface Figure extends Pose {
    seat: number;
    archive: Cell;
    condition: "running" | "down" | "destroyed" | "out" | "finished";
    damage: number;
    lives: number;
    flags: number;
    place: number;
    announced: boolean;
    locked: number;
    registers: (Slot | "hidden")[];
    locks: boolean[];
    pairs: (Pair | null)[];
    options: Fitted[];
    controller: number | null;
    /** The flop cards declared for its open registers. */
    played?: Program;
  }

  interface Ghost extends Pose {
    register: number;
    card: number | null;
    via: Cell;
    damage: number;
    flags: number;
    destroyed: boolean;
  }

  interface Hit {
    source: Cell;
    shooter: number | null;
    target: number;
    damage: number;
    option: OptionId | null;
  }

  /** A change to the course: its flags, the rest of it if that has changed, and a `board` that has turned. */
  interface Shift {
    flags: Cell[];
    floor: Course | null;
    board: number[] | null;
  }

  /** What came of running a card. `heading` and `turn` are in quarter turns clockwise. */
  interface Drive {
    /** How far the robot set out to go, and how far it went. */
    steps: number;
    cells: number;
    heading: number;
    turn: number;
    pushed: number[];
    /** A seat is a robot that could not be pushed. */
    stopped_by: number | "wall" | null;
    options: OptionId[];
  }

  interface Beat {
    type:
      | ("timed_out" | "programmed" | "announced" | "reveal" | "button" | "declared")
      | ("card" | "flop_card" | "trump_card" | "express" | "belts" | "pushers" | "gears")
      | (
          | "lasers"
          | "locks"
          | "touch"
          | "early_flag"
          | "repairs"
          | "cleared"
          | "woke"
          | "reentered"
          | "withdrew"
          | "restored"
        )
      | ("option" | "option_drawn" | "option_lost" | "armour" | "stored")
      | ("rammed" | "drove_on" | "shoved" | "scrambled" | "controlled" | "released" | "copied")
      | ("shove_blocked" | "shove_cancelled")
      | (
          | "option_shown"
          | "rotated"
          | "tails"
          | "jammed"
          | "uncovered"
          | "flags_back"
          | "scrapped"
          | "capped"
        );
    seconds: number;
    register: number;
    robots: Figure[];
    seat: number | null;
    card: number | null;
    hits: Hit[];
    option: OptionId | null;
    shift?: Shift | null;
    /** Older logs and replays have none. */
    drive?: Drive | null;
  }

  type Event =
    | Beat
    | { type: "started"; course: Course; variant: string; robots: Figure[]; variants?: Options }
    | {
        type: "turn";
        turn: number;
        robots: Figure[];
        flop: number[];
        button: number | null;
        shift?: Shift | null;
      }
    | { type: "dealt"; hand: number[] }
    | { type: "loaded"; registers: Program }
    | { type: "finished"; winners: number[]; standings: number[] };

  /** What the board and the roster show. `beat` has just happened, to the robots as they were `before`. */
  interface Scene {
    course: Course;
    turn: number;
    register: number;
    robots: Figure[];
    flop: number[];
    button: number | null;
    program?: Program;
    pairs?: (Pair | null)[];
    declared?: { seat: number | null; card: number | null } | null;
    beat?: Beat;
    beatBefore?: Beat;
    before?: Figure[];
    flagsBefore?: Cell[];
  }

  interface View extends Scene {
    phase:
      | "programming"
      | "announcing"
      | "declaring"
      | "trumping"
      | "choosing"
      | "waking"
      | "reentering"
      | "finished";
    variant: "classic" | "holdem";
    /** The table options of the variants that are on. */
    variants: Options;
    /** Moving Targets: where each flag lies after each register, or null once fallen. */
    flag_routes: (Cell | null)[][];
    may_power_down: boolean;
    laser_damage: number;
    sites_repair: boolean;
    hand_size: number;
    acted: number[];
    declared: { seat: number; card: number } | null;
    awaited: number[];
    opens: number | null;
    deadline: number | null;
    standings: number[];
    winners: number[];
    deciding: Topic | null;
    // The rest is only in the view of a seat with a robot.
    asked: boolean;
    hand: number[];
    draft: Slot[];
    program: Program;
    pencils: Program;
    power_down: Intent;
    ask_to_trump: "matters" | "always" | "never";
    ghost: Ghost[];
    choices: Ghost[];
    default_card: number | null;
    outcomes: {
      trump: Figure[];
      wait: Figure[];
      rivals: number[];
      matter: boolean;
      using: OptionId[];
    } | null;
    entries: Pose[];
    offer: Offer | null;
    standing_choices: StandingChoice[];
    stored: Record<OptionId, number>;
    programmable: boolean[];
    pairs: (Pair | null)[];
    pairable: { option: OptionId; moves: number[]; turns: number[] }[];
    most_pairs: number;
    fitted: Fitted[];
    selected: Answer | null;
    /** Of this turn and the last, oldest first. */
    timeouts: Timeout[];
    option_actions: ("recompile" | "take_stored")[];
  }

  /** An outline on the board of where a robot may end up. */
  interface Mark extends Pose {
    seat: number;
    label: string;
    lost?: boolean;
    faint?: boolean;
    /** Only its trail is drawn. */
    hidden?: boolean;
    /** The cells on the way there. */
    trail?: Cell[];
  }

  /** How a robot looks, by seat. */
  type Looks = Record<number, { dock: number; label: string }>;

  type Play = Session<View, Event>;
}
