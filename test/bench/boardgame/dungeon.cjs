// The dungeon's rules on boardgame.io's reducer, at their fastest: the map stays outside the state.
process.env.NODE_ENV = 'production';
const { INVALID_MOVE } = require('boardgame.io/core');
const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal');

function resolve(G, holds, random) {
  const roll = ({ min, max }) => min - 1 + random.Die(max - min + 1);
  if (holds.kind === 'chest') {
    const points = roll(holds.points);
    G.score = Math.max(0, G.score + points);
    return { type: 'chest-opened', rarity: holds.rarity, points, score: G.score };
  }
  const strength = roll(holds.strength);
  const rolls = [roll(holds.die)];
  let left = strength;
  while (rolls.at(-1) <= left) {
    left = Math.max(0, left - holds.weaken);
    rolls.push(roll(holds.die));
  }
  G.score += left;
  return { type: 'fight', monster: holds.name, strength, rolls, points: left, score: G.score };
}

module.exports = function onBoardgameIo(rooms) {
  const game = {
    disableUndo: true,
    setup: () => ({
      room: 0,
      visited: rooms.map((_, number) => number === 0),
      score: 0,
      moves: 0,
      events: [],
    }),
    moves: {
      go({ G, random }, id) {
        const door = rooms[G.room].doors.find(([to]) => to === id);
        if (!door) return INVALID_MOVE;
        const room = rooms[door[1]];
        const events = [{ type: 'room-entered', room: id, doors: room.doors.map(([to]) => to) }];
        if (!G.visited[door[1]] && room.holds) events.push(resolve(G, room.holds, random));
        G.visited[door[1]] = true;
        Object.assign(G, { room: door[1], moves: G.moves + 1, events });
        return undefined;
      },
    },
    endIf: ({ G }) => (rooms[G.room].isExit ? { score: G.score } : undefined),
  };
  const reducer = CreateGameReducer({ game });
  return {
    start: (seed) => InitializeGame({ game: { ...game, seed }, numPlayers: 1 }),
    move: (state, room) =>
      reducer(state, { type: 'MAKE_MOVE', payload: { type: 'go', args: [room], playerID: '0' } }),
    movesMade: (state) => state.G.moves,
  };
};
