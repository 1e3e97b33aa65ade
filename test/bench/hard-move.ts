// Prints what a game's hard moves take in a new process. Its clock is the CPU time, slowed to
// Lambda's share of a core.
import { makeDice } from '../../core/engine/dice.ts';
import { rulesOf } from '../../core/engine/rules.ts';
import { searchWithin } from '../../core/search/search-bots.ts';
import { playMatch } from '../../core/testing/index.ts';
import connectFour from '../../examples/templates/connect-four/game.ts';
import { SEARCH_MS } from '../../functions/matches/timed-search.ts';
import cards from '../../games/cards/game.ts';
import { billedMs } from './prices.ts';
import { loadLiarsDice } from './tutorial-game.ts';

const game = { 'connect-four': () => connectFour, cards: () => cards, 'liars-dice': loadLiarsDice }[
  process.argv[2]
]();
const match = playMatch(game, { seats: 2 });
// The card game's first turns offer hardly any choice.
while (match.legalMoves(match.toAct[0]).length < 7)
  match.move(match.toAct[0], cards.bot(match.view(match.toAct[0])));
const [seat] = match.toAct;
const legalMoves = match
  .legalMoves(seat)
  .filter((move) => !game.outOfTurn?.(match.state, seat, move));
const position = {
  view: match.view(seat),
  legalMoves,
  seat,
  seatCount: 2,
  now: 0,
  dice: makeDice('hard'),
};

function now() {
  const { user, system } = process.cpuUsage();
  return billedMs((user + system) / 1000, 0);
}
let steps = 0;
const apply = (...args) => (steps++, game.apply(...args));
const rules = rulesOf({ ...game, apply });

globalThis.gc();
const memory = process.memoryUsage.rss();
const moves = Array.from({ length: 8 }, () => {
  const startedAt = now();
  steps = 0;
  searchWithin({ now, milliseconds: SEARCH_MS })(rules)(position, 'hard');
  return { steps, milliseconds: now() - startedAt, bytes: process.memoryUsage.rss() - memory };
});
const most = (field) => Math.max(...moves.map((move) => move[field]));
console.log(
  JSON.stringify({
    milliseconds: most('milliseconds'),
    megabytes: most('bytes') / 2 ** 20,
    first: moves[0].steps,
    last: moves.at(-1).steps,
  }),
);
