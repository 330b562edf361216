// What RoboRally adds to the site. Every page loads this file, so it imports nothing until asked.

/** @type {Manifest} */
export const manifest = {
  name: "rally",
  title: "rally-name",
  loadSetup: () => import("./setup.js"),
  load: () => import("./index.js"),
  loadPictures: async () => (await import("./home.js")).pictures,
  styles: [
    "factory",
    "board",
    "effects",
    "cards",
    "controls",
    "roster",
    "strip",
    "tips",
    "variants",
    "picker",
    "teams/style",
  ].map((name) => `/web/rally/${name}.css`),
  catalogues: ["rally/table", "rally/setup", "rally/content", "rally/teams"],
  tv: {
    loadSetup: () => import("./tv/lobby.js"),
    load: () => import("./tv/index.js"),
    styles: ["/web/rally/tv/style.css", "/web/rally/tv/lobby.css"],
    catalogues: ["rally/tv"],
  },
  belongings: [
    "rally-lessons",
    "rally-daily",
    "rally-puzzles",
    "rally-themes",
    "rally-tips",
    "editor.draft",
    "editor.shelf",
  ],
  botLevels: ["easy", "medium", "hard", "expert"],
  offers: [
    {
      id: "classic",
      title: "rally-name",
      pitch: "rally-pitch",
      emblem: "/web/rally/emblems/classic.svg",
      options: { variant: "classic" },
    },
    {
      id: "holdem",
      title: "rally-holdem-name",
      pitch: "rally-holdem-pitch",
      emblem: "/web/rally/emblems/holdem.svg",
      options: { variant: "holdem" },
    },
  ],
  titleFor: ({ team_game, superbot }) =>
    superbot || team_game
      ? `rally-game-${superbot ? "superbot" : String(team_game).replace(/_/g, "-")}`
      : null,
  learn: { href: "/school", icon: "help", label: "rally-link-school" },
  alone: {
    href: "/rally-puzzles",
    label: "rally-link-puzzles",
    about: "rally-link-puzzles.about",
    action: "rally-link-puzzles.play",
  },
  daily: { href: (date) => `/rally-puzzles/${date}`, belonging: "rally-daily", pitch: "rally-daily-pitch" },
  links: [],
  tools: [{ href: "/editor", icon: "pencil", label: "rally-link-editor" }],
  review: { href: (gameId) => `/coach/${gameId}`, label: "rally-link-coach" },
  pages: {
    coach: {
      load: async () => (await import("./coach/page.js")).CoachPage,
      styles: ["/web/shell/lessons.css", "/web/rally/school/style.css", "/web/rally/coach/style.css"],
      catalogues: ["rally/school", "rally/coach"],
      keepScreenOn: true,
    },
    editor: {
      load: async () => (await import("./editor/page.js")).EditorPage,
      styles: ["/web/rally/editor/style.css"],
      catalogues: ["rally/editor"],
    },
    "rally-puzzles": {
      load: async () => (await import("./puzzles/page.js")).PuzzlesPage,
      styles: [
        "/web/shell/lessons.css",
        "/web/rally/school/style.css",
        "/web/shell/ways.css",
        "/web/rally/puzzles/style.css",
      ],
      catalogues: ["rally/school", "rally/puzzles"],
      keepScreenOn: true,
    },
    school: {
      load: async () => (await import("./school/page.js")).SchoolPage,
      styles: ["/web/shell/lessons.css", "/web/rally/school/style.css"],
      catalogues: ["rally/school"],
      keepScreenOn: true,
    },
  },
};
