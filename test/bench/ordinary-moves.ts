// For each game, a match and its ordinary moves. Under the same seed they can be played again.
import { commitmentOf } from '../../core/engine/dice.ts';
import { go, gridMap, snakeThrough } from '../support/maps.ts';
import { goodMove, onBothSeats, play, SETUPS, STARTS } from '../support/play.ts';
import { bid, seat } from '../support/seating.ts';

const MAX_MOVES = 100;

/** The first player plays alone, but for the auction, which seats all three. */
export async function recordScripts(players) {
  const [ada] = players;
  const { id: map } = await ada.create('/dungeon/maps', gridMap(400));
  const route = snakeThrough(20, MAX_MOVES);
  const fighters = SETUPS.duel.fighters.map((fighter) => ({ ...fighter, life: 500 }));
  const oneTurn = () => ({ type: 'advance' });
  const alone = (game, body, choose) =>
    // The seed is as long as the server's, since every item holds it.
    record(
      () => ada.create(`/${game}/matches`, { ...body, seed: commitmentOf(game) }),
      (match) => ({ player: ada, move: choose(match) }),
    );
  return {
    dungeon: await alone('dungeon', { setup: { map } }, ({ version }) =>
      go(String(route[version])),
    ),
    duel: await alone('duel', { setup: { ...SETUPS.duel, fighters } }, oneTurn),
    skirmish: await alone('skirmish', STARTS.skirmish, oneTurn),
    cards: await alone('cards', onBothSeats('wildfire', 'old-mountain'), goodMove),
    auction: await record(
      () => seat('auction', players, { setup: { lots: 20 }, turnSeconds: null }),
      ({ toAct: [next] }) => ({ player: players[next], move: bid(next === 0 ? 1 : 0) }),
    ),
  };
}

/** The move that ends the match is left out, since it also writes the players' lists. */
async function record(open, choose) {
  const turns = [];
  let match = await open();
  while (match.status === 'active' && turns.length < MAX_MOVES) {
    const turn = choose(match);
    match = await play(turn.player, match, turn.move);
    if (match.status === 'active') turns.push(turn);
  }
  return { open, turns };
}
