// The Ricochet Robots client's own types, and its short names for those in ../wire.d.ts.

declare namespace Ricochet {
  type Color = Wire.Ricochet.Color;
  type Robots = Wire.Ricochet.PublicView["robots"];
  type Move = Wire.Ricochet.Route["moves"][number];
  type Mode = Wire.Ricochet.PublicView["mode"];

  type Board = Wire.Ricochet.Board;

  type Puzzle = Wire.Ricochet.PuzzleView;

  type Destination = Wire.Ricochet.Destination;

  type Slide = Wire.Ricochet.Slide;

  type Optimum = Wire.Ricochet.Optimum;

  type Outcome = Omit<Wire.Ricochet.RoundEnded, "type">;

  /** The client also builds results of its own, in which no bid has passed another. */
  type Result = Omit<Wire.Ricochet.ResultView, "ahead_of"> & { ahead_of?: number | null };

  interface Bid extends Wire.Ricochet.BidView {
    ahead_of?: number | null;
    /** The table has not answered it yet. */
    sending?: boolean;
  }

  type Par = Wire.Ricochet.Par;

  type Ladder = Wire.Ricochet.LadderView;

  type DealtChip = Wire.Ricochet.DealtChip;

  type Attempt = Wire.Ricochet.Attempt;

  type Turn = Wire.Ricochet.OwnTurn;

  type View = Wire.Ricochet.PublicView & Partial<Wire.Ricochet.OwnLadderView>;

  type Event = Wire.Ricochet.Event;

  /** What the board shows: robots on their starting chips, and the slides made from there. */
  interface Scene {
    chip: Destination;
    start: Robots;
    slides: Slide[];
  }

  type Listed = Wire.Ricochet.Listed;

  type Sheet = Wire.Ricochet.Sheet;

  type Section = Wire.Ricochet.Section;

  type Finding = Wire.Ricochet.Finding;

  type Ways = Wire.Ricochet.Ways;

  type Assessment = Wire.Ricochet.Assessment;

  type Theme = Assessment["themes"][number];

  type Exercise = Wire.Ricochet.Exercise;

  type HardPuzzle = Wire.Ricochet.HardPuzzle;

  type Play = Session<View, Event>;
}
