// The rules alone: against boardgame.io, and the bot.
import { createRequire } from 'node:module';
import cards from '../../games/cards/game.ts';
import { STARTER_DECKS } from '../../games/cards/starter-decks.ts';
import { DEFAULT_ENTITIES } from '../../games/dungeon/entities.ts';
import { buildDungeon } from '../../games/dungeon/map.ts';
import { parseRoomKey } from '../../games/dungeon/room.ts';
import { makeDice } from '../../core/engine/dice.ts';
import { neededFor, openMatch, playMove } from '../../core/play.ts';
import { dungeon } from '../../games/core.ts';
import { gridMap } from '../support/maps.ts';
import { comparison, figure, interleaved, median, quantile } from './statistics.ts';

const onBoardgameIo = createRequire(import.meta.url)('./boardgame/dungeon.cjs');

function onTurnkeep(rooms) {
  const input = { player: 'Ada', map: 'map', layout: 'layout', start: rooms[0] };
  const seats = [{ player: 'ada', name: 'Ada' }];
  return {
    start: (seed) => openMatch(dungeon, { input, seats, seed, practice: false, now: 0 }),
    move(revision, room) {
      const move = { type: 'go', room };
      const fixed = neededFor(dungeon, revision.match, move).map(
        (key) => rooms[parseRoomKey(key).number],
      );
      return playMove(dungeon, revision, { player: 'ada', move, fixed, now: 0 });
    },
    movesMade: ({ match }) => match.stage.state.moves,
  };
}

/** A random walk of at most 2,000 moves, which ends early at the exit. */
function walk(rooms, seed) {
  const dice = makeDice(seed);
  const route = [];
  for (let room = rooms[0]; !room.isExit && route.length < 2000; route.push(room.id)) {
    room = rooms[room.doors[dice.integer(0, room.doors.length - 1)][1]];
  }
  return route;
}

function movesPerSecond(engine, routes) {
  let moves = 0;
  let elapsed = 0;
  for (let match = 0; elapsed < 400; match++) {
    const route = routes[match % routes.length];
    let state = engine.start(`seed ${match}`);
    // Clears the remembered key, so that deriving it is timed once a match.
    makeDice('');
    const startedAt = performance.now();
    for (const room of route) state = engine.move(state, room);
    elapsed += performance.now() - startedAt;
    if (engine.movesMade(state) !== route.length) throw new Error('A move was refused.');
    moves += route.length;
  }
  return (moves / elapsed) * 1000;
}

export async function* benchEngine() {
  for (const roomCount of [10, 1000]) {
    const { rooms } = buildDungeon(gridMap(roomCount), DEFAULT_ENTITIES);
    const routes = Array.from({ length: 50 }, (_, index) => walk(rooms, `walk ${index}`));
    const engines = [onTurnkeep(rooms), onBoardgameIo(rooms)];
    const [ours, beside] = (
      await interleaved(7, ...engines.map((engine) => () => movesPerSecond(engine, routes)))
    ).map(median);
    yield comparison(`Dungeon moves through the engine, ${roomCount} rooms`, 'boardgame.io', {
      ours,
      beside,
      unit: '/s',
      atLeast: 20,
    });
  }
}

export function* benchBot() {
  const turns = [];
  for (let game = 0; game < 1000; game++) {
    const context = { dice: makeDice(`bot ${game}`), now: 0, fixed: [] };
    const sides = [game, Math.floor(game / 3)].map((deck) => ({
      hero: 'Bot',
      deck: STARTER_DECKS[deck % 3].cards,
    }));
    let { state } = cards.start({ sides, turnSeconds: null }, context);
    while (!cards.outcome(state)) {
      const seat = state.activeSeat;
      const before = process.cpuUsage();
      while (!cards.outcome(state) && state.activeSeat === seat) {
        const move = cards.bot(cards.view(state, seat), cards.legalMoves(state, seat, 0));
        state = cards.apply(state, seat, move, context).state;
      }
      const { user, system } = process.cpuUsage(before);
      turns.push((user + system) / 1000);
    }
  }
  yield figure("CPU of a bot's turn, 99th percentile", {
    ours: quantile(turns, 0.99),
    unit: 'ms',
    under: 50,
  });
}
