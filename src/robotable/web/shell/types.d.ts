// What the shell and a game expect of each other, and short names for the types in ../wire.d.ts.

type Cell = [number, number];
type Direction = Wire.Direction;
type Wall = [number, number, Direction];
type Children = import("preact").ComponentChildren;
type Action = { type: string; [field: string]: unknown };
type Options = Record<string, string | number | boolean | null | (number | null)[]>;

type Seat = Wire.SeatView;

type Table = Omit<Wire.TableView, "options"> & { options: Options };

type Notice = Wire.Notice;

interface Update<View = any, Event = any> extends Pick<Wire.Update, "seq" | "now" | "status" | "seat"> {
  table: Table;
  view: View;
  events: Event[];
}

/** A table as one device follows it. `events` are those of this game since `firstView`. */
interface Session<View = any, Event = any> extends Update<View, Event> {
  firstView: View;
  /** The `seq` of `firstView`, at a real table. */
  firstSeq?: number;
  /** This game's events of the last few rounds or turns before `firstView`, which this page did not see live. */
  earlier: Event[];
  /** The end of the game before, if this page was offline until the table had moved on. */
  missedFinish?: { game_id: string; winners: number[] };
  tv: boolean;
  /** False while the server does not answer. */
  online: boolean;
  /** The actions that were sent and have no answer yet, oldest first. */
  pending: Action[];
  /** Table time, in seconds. */
  clock(): number;
  /**
   * Resolves to whether the action was taken, however long that takes. A refusal is shown to the player.
   * A game's action is refused if it arrives after this game, round or turn.
   */
  send(action: Action): Promise<boolean>;
  /** As `send`, but refused if the table has moved on to another question. */
  answer(action: Action): Promise<boolean>;
}

type Link = Wire.Link;

type ReplayFile = Pick<Wire.Replay, "game" | "names"> & { robots?: number[]; events: any[] };

interface Choice {
  key: string;
  label: string;
  help: string;
  /** Without values it is a switch. */
  values?: [string | number | null, string][];
}

/** Only the host has a `change`. */
interface SetupProps {
  /** In a lobby. */
  session?: Session;
  options: Options;
  change: ((options: Options) => void) | null;
}

/** A button that hosts a game with some options. `title` and `pitch` are ids of messages. */
interface Offer {
  id: string;
  game: string;
  title: string;
  pitch: string;
  /** The address of its picture. */
  emblem: string;
  options: Options;
}

/** What draws each offer's board on the home page, by the offer's id. */
type HomePictures = Record<string, () => Children>;

interface HomeLink {
  href: string;
  icon: import("./icons.js").IconName;
  /** The id of a message. */
  label: string;
}

/** A page of a game's own, away from a table. */
interface GamePage {
  /** `name` is the second part of the address, as in `/daily/NAME`. */
  load(): Promise<import("preact").FunctionComponent<{ name: string }>>;
  /** Loaded after the game's own styles. */
  styles: string[];
  /** Those that it needs beside the game's own. */
  catalogues: string[];
  /** For a page at which people think or watch without touching. */
  keepScreenOn?: boolean;
}

/** All that the shell knows of a game before it is played. */
interface Manifest {
  /** As the server calls it. */
  name: string;
  /** The id of a message in `NAME/manifest`. */
  title: string;
  /** Only what the lobby needs, so that a table opens quickly. */
  loadSetup(): Promise<GameSetup>;
  /** Settles once the game has all that it needs to draw a table or a replay. */
  load(): Promise<GameModule>;
  /** Each selector in these sheets has `:where(.game-NAME)`, which confines it and adds no specificity. */
  styles: string[];
  /** In `locales/LANGUAGE/`, without `.ftl`. Every page also loads `NAME/manifest`. */
  catalogues: string[];
  /** What a TV loads: code in place of the game's own, and further styles and catalogues. */
  tv: {
    loadSetup(): Promise<TvSetup>;
    load(): Promise<TvSetup & Pick<GameModule, "Screen">>;
    styles: string[];
    catalogues: string[];
  };
  /** The names of the lists that it keeps for a player, with `belonging` in belongings.js. */
  belongings: string[];
  /** Those that the lobby offers. */
  botLevels: string[];
  offers: Omit<Offer, "game">[];
  /** The id of a message that names what these options play, if the offer's title does not. */
  titleFor?(options: Record<string, unknown>): string | null;
  learn: HomeLink;
  links: HomeLink[];
  /** Links that few people want, which the home page keeps behind More. */
  tools?: HomeLink[];
  /**
   * Its challenge of the day. The belonging has a result with `onTime` for each date that was solved.
   * `pitch` is the id of a message.
   */
  daily: { href: (date: string) => string; belonging: string; pitch: string };
  loadPictures(): Promise<HomePictures>;
  /** A page of its own to list among the ways to play alone. All but `href` are ids of messages. */
  alone?: { href: string; label: string; about: string; action: string };
  /** The page on which a player goes over a game of theirs. `label` is the id of a message. */
  review?: { href: (gameId: string) => string; label: string };
  /** By the first part of the address. The game's manifest on the server lists them too. */
  pages: Record<string, GamePage>;
}

interface GameSetup {
  Setup: import("preact").FunctionComponent<SetupProps>;
  howToPlay(options: Options): string[];
  /** Why a table with enough players still cannot start, or null. */
  obstacle?(table: Table): string | null;
}

interface GameModule extends GameSetup {
  Screen: import("preact").FunctionComponent<{ session: Session }>;
  /** A replay after `count` of its events, with the shell's controls. */
  Replay: import("preact").FunctionComponent<{ replay: ReplayFile; count: number; controls: Children }>;
  /** Personal settings, for the menu. */
  Settings?: import("preact").FunctionComponent<{ session: Session }>;
  /** How long an event is shown; 0 for one that shows nothing. */
  secondsOf(event: any, index: number, events: any[]): number;
  /** The event that opens a round or a turn, and the field of views and actions that numbers it. */
  chapter: string;
  /** An action as the subject of a sentence, such as "Your bid of 7". Null for one not worth a word. */
  describe?(action: Action): string | null;
}

/** One rule, as a short animation for a TV's lobby. */
interface RuleScene {
  caption: string;
  frames: number;
  /** The frame that is shown with reduced motion, if not the last. */
  still?: number;
  draw(frame: number): Children;
}

interface TvTeam {
  title: Children;
  colour: string;
  members: number[];
}

/** What a TV's lobby shows of a game. */
interface TvSetup extends Pick<GameSetup, "obstacle"> {
  scenes(options: Options): RuleScene[];
  /** The options, in brief. */
  Chosen: import("preact").FunctionComponent<{ options: Options }>;
  /** Empty if everyone plays for themselves. */
  teams?(table: Table): TvTeam[];
}

/** In the lobby, the rest of the game may still be on its way. */
type TableGame = GameSetup & Partial<GameModule>;
