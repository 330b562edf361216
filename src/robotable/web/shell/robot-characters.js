// Each robot from the front and from above, in the order of their ids. Both views span -50 to 50.
// From above it heads north, and leaves room for the bumper, the eyes and the letter that all of them get.
import {
  amber,
  blush,
  bolt,
  box,
  dark,
  display,
  eyes,
  glass,
  line,
  mouth,
  oval,
  paint,
  pair,
  rod,
  shade,
  shine,
  steel,
  trim,
  tyre,
  white,
} from "./robot-parts.js";

/** @type {{front: (mood: import("./robot-parts.js").Mood) => Children[], top: () => Children[]}[]} */
export const CHARACTERS = [
  {
    // An ox.
    front: (mood) => [
      pair(white("M24-20Q52-20 45-48Q38-35 20-36z"), rod("M18 24h14"), trim(oval(37, 26, 8))),
      trim(box(0, 12, 42, 28, 6)),
      tyre(box(0, 35, 58, 14, 7)),
      shine("M-19 42h0M-6 42h0M6 42h0M19 42h0"),
      paint(box(0, -39, 62, 58, 17)),
      shade("M-21 19h42v7h-42z"),
      shine("M-23-26q2-6 9-6"),
      bolt(0, -31),
      white(box(0, -4, 46, 25, 12)),
      pair(dark(oval(9, 2, 2.4))),
      eyes(mood, 14, -17, 9),
      mouth(mood, 8, 7),
    ],
    top: () => [
      pair(tyre(box(33, 6, 18, 40, 6)), white("M26 0Q54-2 47-32Q40-18 24-19z")),
      paint("M0-42 30-24v56q0 10-10 10h-40q-10 0-10-10v-56z"),
    ],
  },
  {
    // A ball with one eye, on one wheel.
    front: (mood) => [
      rod("M0-30q0-12 12-13"),
      amber(oval(16, -43, 6)),
      pair(rod(mood === "happy" ? "M32 6q12 0 12-14" : "M32 4q12 2 12 16")),
      tyre(box(0, 26, 18, 23, 8)),
      paint(oval(0, 1, 35)),
      shade("M-34 9a35 35 0 0 0 68 0q-34 36-68 0z"),
      shine("M-27-9q3-10 11-15"),
      eyes(mood, 0, -7, 16),
      mouth(mood, 16, 8),
    ],
    top: () => [rod("M10 34 28 42"), amber(oval(34, 42, 8)), paint(oval(0, 2, 38))],
  },
  {
    // A builder in a hard hat.
    front: (mood) => [
      trim(box(0, 18, 46, 24, 5)),
      pair(tyre(box(30, 24, 22, 25, 7)), line("M25 33h10M25 41h10")),
      steel(box(0, -18, 58, 46, 13)),
      shade("M-29-12h58v7h-58z"),
      paint("M-32-17a32 31 0 0 1 64 0z"),
      trim(box(0, -21, 86, 10, 5)),
      shine("M-23-29q3-7 8-10"),
      white(oval(0, -34, 8)),
      eyes(mood, 13, 1, 8.5),
      mouth(mood, 13, 7),
    ],
    top: () => [
      pair(tyre(box(37, -22, 20, 68, 6)), line("M36-8h10M36 6h10M36 20h10M36 34h10")),
      paint("M0-44 29-26v64h-58v-64z"),
    ],
  },
  {
    // A frog on springs.
    front: (mood) => [
      pair(rod("M16 18 26 26 12 32 22 40"), trim("M8 48q2-10 15-10t19 10z"), trim(oval(23, -29, 17))),
      paint(box(0, -26, 90, 48, 24)),
      shade("M-43 6q43 16 86 0-6 16-22 16h-42q-16 0-22-16z"),
      pair(steel(oval(36, -3, 6)), line("M34-1l4-4")),
      shine("M-4-19h8"),
      eyes(mood, 23, -29, 11.5),
      mouth(mood, -3, 19),
    ],
    top: () => [
      pair(trim("M18 6Q46-4 46 18L36 34l13 13H20z"), trim(oval(22, -20, 15))),
      paint("M0-42Q32-30 31 6T0 40-31 6 0-42z"),
    ],
  },
  {
    // A flying saucer.
    front: (mood) => [
      pair(rod("M18 30 27 46h6")),
      glass("M-32 12v-24a32 33 0 0 1 64 0v24z"),
      trim("M-23 12v-20a23 23 0 0 1 46 0v20z"),
      shine("M-25-22q4-11 13-15"),
      paint("M-49 22Q-40 8 0 10q40-2 49 12Q40 37 0 37t-49-15z"),
      shade("M-49 22q49 16 98 0Q40 37 0 37t-49-15z"),
      white(oval(-27, 21, 4) + oval(0, 24, 4) + oval(27, 21, 4)),
      eyes(mood, 10.5, -13, 8),
      mouth(mood, -2, 5),
    ],
    top: () => [paint("M0-42Q26-34 49 16 40 40 0 40t-49-24Q-26-34 0-42z"), pair(white(oval(34, 16, 5)))],
  },
  {
    // A cat.
    front: (mood) => [
      rod("M16 42q26 4 25-14"),
      amber(box(41, 18, 12, 13, 3)),
      steel(box(0, 16, 36, 28, 8)),
      pair(tyre(oval(17, 42, 7))),
      amber(oval(0, 32, 4.5)),
      pair(rod("M36 0 47-3M36 10l10 3")),
      paint("M-37-14-35-47-13-30h26l22-17 2 33q6 38-37 38t-37-38z"),
      pair(blush("M30-36 20-28l11 6z")),
      steel("M-9-30v6q9 6 18 0v-6z"),
      pair(bolt(27, 9)),
      eyes(mood, 17, -7, 9.5),
      dark("M-5 1H5L0 7z"),
      mouth(mood, 9, 7),
    ],
    top: () => [
      rod("M0 36q10 16 34 8"),
      amber(box(38, 35, 14, 14, 3)),
      paint("M0-42 24-30 48-26 33-2q4 42-33 42T-33-2l-15-24 24-4z"),
    ],
  },
  {
    // A rabbit.
    front: (mood) => [
      trim(box(-15, -50, 19, 52, 9)),
      trim(mood === "sad" ? "M6-4v-20q2-14 18-10 18 6 22 26-10 6-22-10v14z" : box(15, -50, 19, 52, 9)),
      shine(mood === "sad" ? "M-15-40v14" : "M-15-40v14M15-40v14"),
      pair(tyre(oval(20, 40, 9)), steel(box(15, -18, 23, 14, 3)), steel(box(36, 6, 12, 18, 4))),
      paint(oval(0, 15, 35, 28)),
      shade("M-33 24q33 24 66 0C24 49-24 49-33 24z"),
      pair(blush(oval(24, 22, 6, 4))),
      eyes(mood, 14, 9, 9),
      !mood && white("M-4 27h8v7h-8z"),
      mouth(mood, 22, 7),
    ],
    top: () => [
      pair(trim("M14-10Q46-4 47 46 18 42 14-10z"), shine("M33 14q4 8 6 20")),
      white(oval(0, 40, 9)),
      paint(oval(0, -3, 29, 38)),
    ],
  },
  {
    // A crab.
    front: (mood) => [
      pair(
        rod("M28 30q14 2 16 16M16 34q10 4 10 13M28 12q12-6 8-26M12 0v-8"),
        trim("M34-14C14-18 18-42 30-48l4 17 10-15c10 12 6 32-10 32z"),
      ),
      paint("M-38 24Q-36-4 0-4t38 28q-4 15-38 15t-38-15z"),
      shade("M-38 24q38 16 76 0-4 15-38 15t-38-15z"),
      shine("M-29 16q2-7 8-10"),
      pair(bolt(27, 23), bolt(34, -21)),
      eyes(mood, 11, -7, 9.5),
      mouth(mood, 13, 10),
    ],
    top: () => [
      pair(
        rod("M30 16h16M28 28l16 10M18 34l10 12"),
        trim("M34 2C18-6 24-26 32-32l5 14 9-11c8 12 4 28-12 31z"),
      ),
      paint("M0-42Q22-34 26-6q18 44-26 44T-26-6Q-22-34 0-42z"),
    ],
  },
  {
    // A cone with a propeller.
    front: (mood) => [
      rod("M0-26v-14"),
      pair(white("M0-42q36-14 38 0-2 10-38 0z"), tyre(oval(21, 42, 7))),
      amber(oval(0, -42, 5)),
      paint("M-11-25q11-12 22 0l30 53q5 12-9 12h-64q-14 0-9-12z"),
      shade("M-42 31h84q1 9-10 9h-64q-11 0-10-9z"),
      shine("M-5-20-10-11"),
      pair(bolt(29, 28)),
      eyes(mood, 11, 4, 9.5),
      mouth(mood, 19, 9),
    ],
    top: () => [
      pair(white("M0 42q34-12 36 1-2 10-36-1z")),
      paint("M0-48 43 22q5 12-9 12h-68q-14 0-9-12z"),
      amber(oval(0, 42, 6)),
    ],
  },
  {
    // A kettle.
    front: (mood) => [
      rod("M28-12c26-6 24 36 2 34"),
      steel("M-28 24Q-44 20-44-2l-6-12h13q3 14 11 14z"),
      white("M-38-25c-14 2-12-14-4-12 0-12 16-10 14-1 8 4 0 15-10 13z"),
      pair(tyre(box(17, 36, 20, 13, 6))),
      amber(oval(0, -39, 7)),
      steel("M-21-22q21-24 42 0z"),
      paint("M-23-23h46q12 24 12 50 0 13-13 13h-44q-13 0-13-13 0-26 12-50z"),
      shade("M-35 29h70q-1 11-13 11h-44q-12 0-13-11z"),
      shine("M-19-16-21-11"),
      eyes(mood, 13, -2, 9),
      mouth(mood, 17, 7),
      pair(dark("M0 10q8-5 13 2 4 2 8-1-4 11-21 3z")),
    ],
    top: () => [
      rod("M-17 30c-4 24 38 24 34 0"),
      pair(tyre(box(37, -10, 16, 28, 7))),
      paint("M-13-42h26l5 14a35 35 0 1 1-36 0z"),
    ],
  },
  {
    // A television.
    front: (mood) => [
      pair(rod("M2-26 19-43M20 34l6 12h7"), amber(oval(21, -44, 5))),
      paint(box(0, -27, 84, 64, 13)),
      shade("M-42 28h84q-3 9-13 9h-58q-10 0-13-9z"),
      dark(box(0, -19, 66, 43, 10)),
      shine("M-27-8q0-5 5-5"),
      display(mood, 14, -2),
      pair(dark(oval(24, 30, 2))),
    ],
    top: () => [
      pair(rod("M10 30 32 43"), amber(oval(36, 43, 6))),
      paint("M0-42 34-28q7 2 7 10v40q0 10-10 10h-62q-10 0-10-10v-40q0-8 7-10z"),
    ],
  },
  {
    // A rocket.
    front: (mood) => [
      mood !== "sad" && amber("M-12 34Q-10 46 0 51q10-5 12-17z"),
      pair(tyre("M24 4q22 12 20 42L18 32z")),
      paint("M0-50C34-28 34 10 21 35h-42C-34 10-34-28 0-50z"),
      amber("M0-50q13 8 20 21h-40q7-13 20-21z"),
      shade("M-25 25h50l-4 10h-42z"),
      dark(oval(0, -2, 22, 20)),
      display(mood, 9, -6),
    ],
    top: () => [
      amber("M-13 36 0 52l13-16z"),
      pair(tyre("M22-2q24 16 24 48L18 34z")),
      paint("M0-48C34-26 32 12 21 38h-42C-32 12-34-26 0-48z"),
    ],
  },
];
