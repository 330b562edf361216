// What Ricochet Robots adds to the site. Every page loads this file, so it imports nothing until asked.

const ALONE = {
  styles: ["/web/shell/ways.css", "/web/ricochet/alone/style.css"],
  catalogues: ["ricochet/alone"],
};
const TRAINING = {
  styles: [...ALONE.styles, "/web/ricochet/alone/training/style.css"],
  catalogues: [...ALONE.catalogues, "ricochet/training"],
  keepScreenOn: true,
};

/** @type {Manifest} */
export const manifest = {
  name: "ricochet",
  title: "ricochet-name",
  loadSetup: () => import("./setup.js"),
  load: () => import("./index.js"),
  loadPictures: async () => (await import("./home.js")).pictures,
  styles: [
    "/web/ricochet/style.css",
    "/web/ricochet/controls.css",
    "/web/ricochet/standings.css",
    "/web/ricochet/setup.css",
    "/web/ricochet/ladder/style.css",
    "/web/ricochet/ladder/climbers.css",
  ],
  catalogues: ["ricochet/table", "ricochet/ladder", "ricochet/files"],
  tv: {
    loadSetup: () => import("./tv/lobby.js"),
    load: () => import("./tv/index.js"),
    styles: ["/web/ricochet/tv/style.css", "/web/ricochet/tv/lobby.css"],
    catalogues: ["ricochet/tv"],
  },
  botLevels: ["easy", "medium", "hard", "match"],
  belongings: [
    "lessons",
    "daily",
    "daily-tried",
    "puzzles",
    "board",
    "board.linked",
    "board.shelf",
    "training",
    "training.open",
    "training.misses",
    "training.rushes",
  ],
  offers: [
    {
      id: "ricochet",
      title: "ricochet-name",
      pitch: "ricochet-pitch",
      emblem: "/web/ricochet/emblem.svg",
      options: {},
    },
  ],
  learn: { href: "/learn", icon: "help", label: "ricochet-link-learn" },
  review: { href: (gameId) => `/replay/${gameId}#rounds`, label: "ricochet-link-rounds" },
  daily: { href: () => "/daily", belonging: "daily", pitch: "ricochet-daily-pitch" },
  links: [{ href: "/alone", icon: "play", label: "ricochet-link-alone" }],
  loadClubCard: async () => (await import("./alone/club-daily.js")).loadDailyCard(),
  pages: {
    alone: { load: async () => (await import("./alone/menu.js")).AlonePage, ...ALONE },
    learn: {
      load: async () => (await import("./alone/learn.js")).LearnPage,
      ...ALONE,
      styles: ["/web/shell/lessons.css", ...ALONE.styles],
      keepScreenOn: true,
    },
    daily: {
      load: async () => (await import("./alone/daily.js")).DailyPage,
      ...ALONE,
      keepScreenOn: true,
    },
    puzzle: {
      load: async () => (await import("./alone/endless.js")).PuzzlePage,
      ...ALONE,
      keepScreenOn: true,
    },
    training: { load: async () => (await import("./alone/training/overview.js")).TrainingPage, ...TRAINING },
    rush: { load: async () => (await import("./alone/training/rush.js")).RushPage, ...TRAINING },
    hardest: { load: async () => (await import("./alone/hardest.js")).HardestPage, ...ALONE },
    sheet: {
      load: async () => (await import("./alone/sheet.js")).SheetPage,
      styles: [...ALONE.styles, "/web/ricochet/alone/paper.css", "/web/ricochet/alone/sheet.css"],
      catalogues: [...ALONE.catalogues, "ricochet/sheet"],
    },
    board: {
      load: async () => (await import("./alone/own.js")).OwnBoardPage,
      ...ALONE,
      keepScreenOn: true,
    },
  },
};
