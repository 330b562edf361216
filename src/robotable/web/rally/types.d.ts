// The RoboRally client's own types, and its short names for those in ../wire.d.ts.

declare namespace Rally {
  type Facing = [number, number, Direction];
  type Area = [number, number, number, number];
  type Program = Wire.Rally.PrivateView["program"];
  type Slot = Wire.Rally.PrivateView["draft"][number];
  type Intent = Wire.Rally.PrivateView["power_down"];

  type Course = Wire.Rally.Course;

  interface Pose {
    at: Cell;
    facing: Direction;
  }

  type OptionId = Wire.Rally.OptionId;
  type Topic = Wire.Rally.Topic;

  type Fitted = Wire.Rally.Fitted;

  type Pair = Wire.Rally.Pair;

  /** `seat`'s robot would end `at` a cell with that `facing`. Without a seat, `at` is a site. */
  type Choice = Wire.Rally.ChoiceView;

  type Offer = Wire.Rally.OfferView;

  type Answer = Required<NonNullable<Wire.Rally.Select["answer"]>>;

  type Timeout = Wire.Rally.Timeout;

  type StandingChoice = Wire.Rally.Standing;

  type Figure = Wire.Rally.RobotView;

  type Ghost = Wire.Rally.Ghost;

  type Hit = Wire.Rally.Hit;

  type Shift = Wire.Rally.Shift;

  type Drive = Wire.Rally.Drive;

  type Beat = Wire.Rally.Beat;

  type Event = Wire.Rally.Event;

  /** What the board and the roster show. `beat` has just happened, to the robots as they were `before`. */
  interface Scene {
    course: Course;
    turn: number;
    register: number;
    robots: Figure[];
    flop: number[];
    button: number | null;
    variants?: Options;
    homes?: Wire.Rally.Home[];
    program?: Program;
    pairs?: (Pair | null)[];
    declared?: { seat: number | null; card: number | null } | null;
    beat?: Beat;
    beatBefore?: Beat;
    /** The cards that have just run, in order. If there are several, `before` is from before them all. */
    moves?: Beat[];
    /** The latest moves, which the next may join, though the Button has passed or a card been declared since. */
    group?: { moves: Beat[]; before: Figure[] };
    before?: Figure[];
    flagsBefore?: Cell[];
  }

  /** As much of a scene as says where a team game stands. */
  type Position = Pick<Scene, "course" | "robots" | "variants" | "homes">;

  /** A spectator's view lacks the private fields. */
  type View = Scene &
    Omit<Wire.Rally.PlayerView, "selected" | "stored"> & {
      selected: Answer | null;
      stored: Record<string, number>;
    };

  /** An outline on the board of where a robot may end up. */
  interface Mark extends Pose {
    seat: number;
    label: string;
    lost?: boolean;
    faint?: boolean;
    /** It is a team-mate's plan. */
    mate?: boolean;
    /** Only its trail is drawn. */
    hidden?: boolean;
    /** The cells on the way there. */
    trail?: Cell[];
  }

  /** How a robot looks, by seat. */
  type Looks = Record<number, { robot: number; label: string; team: number | null }>;

  type Play = Session<View, Event>;
}
