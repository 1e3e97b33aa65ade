// The starter's nim on boardgame.io: its server, as a process of its own, and its clients.
process.env.NODE_ENV = 'production';
const { Client } = require('boardgame.io/client');
const { INVALID_MOVE } = require('boardgame.io/core');
const { SocketIO } = require('boardgame.io/multiplayer');
const { FlatFile, Origins, Server } = require('boardgame.io/server');

const game = {
  name: 'nim',
  disableUndo: true,
  setup: () => ({ stones: 99 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    take: {
      client: false,
      move({ G }, count) {
        if (count < 1 || count > Math.min(3, G.stones)) return INVALID_MOVE;
        G.stones -= count;
        return undefined;
      },
    },
  },
  endIf: ({ G, ctx }) => (G.stones > 0 ? undefined : { winner: ctx.currentPlayer }),
};

async function serve(dir) {
  const db = dir && new FlatFile({ dir });
  const server = Server({ games: [game], origins: [Origins.LOCALHOST], db });
  await server.db.connect();
  const listening = server.app.listen(0, '127.0.0.1', () =>
    process.send(`127.0.0.1:${listening.address().port}`),
  );
}

exports.clientFor = (server, matchID, playerID) =>
  Client({
    game,
    matchID,
    playerID,
    debug: false,
    multiplayer: SocketIO({ server, socketOpts: { transports: ['websocket'], forceNew: true } }),
  });

if (require.main === module) void serve(process.argv[2]);
