// A trivial game on boardgame.io's in-memory store. Its argument pads each update by that many bytes.
const { Server } = require("boardgame.io/server");
const { ActivePlayers } = require("boardgame.io/core");

const game = {
  name: "bids",
  disableUndo: true,
  setup: ({ ctx }) => ({ bids: Array(ctx.numPlayers).fill(0), padding: "x".repeat(Number(process.argv[2])) }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    bid({ G, playerID }, moves) {
      G.bids[playerID] = moves;
    },
  },
};

Server({ games: [game], origins: false })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`Open http://127.0.0.1:${appServer.address().port}`));
