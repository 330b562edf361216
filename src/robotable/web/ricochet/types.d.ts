declare namespace Ricochet {
  type Color = "red" | "green" | "blue" | "yellow" | "black";
  type Robots = Partial<Record<Color, Cell>>;
  type Move = [Color, Direction];
  type Mode = "classic" | "race" | "solo";

  interface Board {
    width: number;
    height: number;
    walls: Wall[];
    blocked: Cell[];
    barriers: [number, number, "/" | "\\", Color][];
  }

  interface Puzzle extends Board {
    robots: Robots;
    target: { at: Cell; color: Color | "any" };
    must_ricochet: boolean;
  }

  interface Destination {
    at: Cell;
    color: Color | "any";
    symbol: "circle" | "triangle" | "square" | "hexagon" | "vortex";
  }

  interface Slide {
    robot: Color;
    direction: Direction;
    path: Cell[];
  }

  interface Optimum {
    type: "optimum";
    round: number;
    status: "optimal" | "unsolvable" | "gave_up";
    lower_bound: number;
    slides: Slide[];
  }

  interface Outcome {
    round: number;
    ending: "won" | "failed" | "no_bid" | "skipped" | "unreachable";
    winner: number | null;
    slides: Slide[];
  }

  interface Result extends Outcome {
    chip: Destination;
    start: Robots;
    optimum: Optimum | null;
    ahead_of?: number | null;
  }

  interface Bid {
    seat: number;
    moves: number;
    ahead_of?: number | null;
    /** The table has not answered it yet. */
    sending?: boolean;
  }

  interface Par {
    seat: number;
    moves: number | null;
    verdict: "met" | "missed" | "rested" | null;
  }

  interface View {
    phase: "dealing" | "thinking" | "bidding" | "demonstrating" | "judging" | "review" | "finished";
    mode: Mode;
    round: number;
    puzzle: Puzzle;
    destinations: Destination[];
    chip: Destination;
    slides: Slide[];
    bids: Bid[];
    done: number[];
    chips: number[];
    points: number[];
    over: number[];
    chips_left: number;
    chips_to_win: number | null;
    result: Result | null;
    awaited: number[];
    standings: number[];
    winners: number[];
    ahead_of: (number | null)[];
    par: Par | null;
    in_range: boolean;
    demonstrator_away: boolean;
    route?: Move[];
  }

  type Event =
    | { type: "started"; board: Board; destinations: Destination[]; mode: Mode; must_ricochet: boolean }
    | { type: "round"; round: number; chip: Destination; robots: Robots; afresh: boolean }
    | ({ type: "bid" | "demonstration" } & Bid)
    | { type: "slide"; seat: number; slide: Slide }
    | { type: "failed"; seat: number; why: "spent" | "gave_up" | "too_slow" | "away" | "left" | "over_par" }
    | ({ type: "result" } & Outcome)
    | Optimum
    | { type: "finished"; winners: number[]; standings: number[] };

  /** What the board shows: robots on their starting chips, and the slides made from there. */
  interface Scene {
    chip: Destination;
    start: Robots;
    slides: Slide[];
  }

  /** A puzzle as the server hands it out. */
  interface Sheet {
    code: string;
    puzzle: Puzzle;
    faces: string[] | null;
    destinations: Destination[];
  }

  interface Section {
    face: string;
    corners: { board: Board; destinations: Destination[] }[];
  }

  interface Finding {
    status: "waiting" | "searching" | Optimum["status"];
    lower_bound: number;
    slides: Slide[];
  }

  type Play = Session<View, Event>;
}
