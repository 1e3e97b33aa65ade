// The bots that search: their speed, their strength, and what a hard move takes.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { makeDice } from '../../core/engine/dice.ts';
import { rulesOf, unguardedOf } from '../../core/engine/rules.ts';
import { simulate, simulationOf } from '../../core/engine/simulation.ts';
import { parseInput } from '../../core/engine/validation/parse-input.ts';
import { Budget } from '../../core/search/budget.ts';
import { bestChoice } from '../../core/search/final-choice.ts';
import { castOf } from '../../core/search/players.ts';
import { STEPS } from '../../core/search/search-bots.ts';
import { TreeSearch } from '../../core/search/tree-search.ts';
import connectFour from '../../examples/templates/connect-four/game.ts';
import { perfectMove, ticTacToe } from '../support/search-games.ts';
import { comparison, figure, interleaved, median, sum } from './statistics.ts';
import { handWrittenBot, loadLiarsDice } from './tutorial-game.ts';

const theirSearch = createRequire(import.meta.url)('./boardgame/connect-four.cjs')(connectFour);
const GAMES = 200;
const THEIR_ITERATIONS = 30;

async function cpuMsOf(work) {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return [(user + system) / 1000, result];
}

function search(state, steps, dice) {
  const legalMoves = connectFour.legalMoves(state);
  const position = { view: state, legalMoves, seat: state.turn, seatCount: 2, now: 0, dice };
  const budget = new Budget(steps);
  const tree = new TreeSearch(unguardedOf(connectFour), position, budget);
  const { move } = bestChoice(tree.run(), dice);
  // An iteration's `imagine` counts as a step, but is no move.
  return {
    move,
    iterations: tree.iterations,
    moves: budget.stepsTaken - tree.iterations,
    steps: budget.stepsTaken,
  };
}

/** After 0 to 18 random moves, with no win at hand that would cut a search short. */
function positions() {
  const dice = makeDice('positions');
  const after = (state, move) => connectFour.apply(state, state.turn, move).state;
  const isQuiet = (state) =>
    connectFour.legalMoves(state).every((move) => !connectFour.outcome(after(state, move)));
  const found = [connectFour.start().state];
  while (found.length < 19) {
    const next = after(found.at(-1), dice.pick(connectFour.legalMoves(found.at(-1))));
    if (isQuiet(next)) found.push(next);
  }
  return found.filter((_, discs) => discs % 3 === 0);
}

function randomGames(from, moves) {
  let made = 0;
  while (made < moves) {
    for (let state = from; !connectFour.outcome(state); made++) {
      const [seat] = connectFour.toAct(state);
      const listed = connectFour.legalMoves(state, seat);
      ({ state } = connectFour.apply(
        state,
        seat,
        listed[Math.floor(Math.random() * listed.length)],
      ));
    }
  }
  return made;
}

export async function* benchSearchSpeed() {
  const states = positions();
  const dice = makeDice('speed');
  const perSecond = (countAt) => async () => {
    const [cpuMs, counts] = await cpuMsOf(() => Promise.all(states.map(countAt)));
    return (sum(counts) / cpuMs) * 1000;
  };
  const [iterations, theirs, moves, bare] = (
    await interleaved(
      5,
      perSecond((state) => search(state, STEPS.hard, dice).iterations),
      perSecond((state) => theirSearch(state, 100, 'speed').then(() => 100)),
      perSecond((state) => search(state, STEPS.hard, dice).moves),
      perSecond((state) => randomGames(state, STEPS.hard)),
    )
  ).map(median);
  yield comparison('Iterations of a search at Connect Four', "boardgame.io's MCTSBot", {
    ours: iterations,
    beside: theirs,
    unit: '/s',
    atLeast: 50,
  });
  yield comparison('Moves that it tries', 'A bare loop of random games', {
    ours: moves,
    beside: bare,
    unit: '/s',
    atLeast: 0.7,
  });
}

const score = (measure, share, least) => [
  measure,
  `${(share * 100).toFixed(1)}%`,
  '',
  '',
  ...(least ? [`at least ${least}%`, share * 100 >= least ? 'yes' : 'no'] : []),
];

/** Each of our moves gets the CPU time that their moves have taken on average. */
export async function* benchSearchAgainstBoardgame() {
  const dice = makeDice('against');
  const spent = { theirMs: 0, theirMoves: 0, ourMs: 1, ourSteps: 500, ourMoves: 0 };
  const moveOf = {
    async theirs(state) {
      const [cpuMs, move] = await cpuMsOf(() =>
        theirSearch(state, THEIR_ITERATIONS, dice.fraction()),
      );
      spent.theirMs += cpuMs;
      spent.theirMoves++;
      return move;
    },
    async ours(state) {
      const allowed = ((spent.theirMs / spent.theirMoves) * spent.ourSteps) / spent.ourMs;
      const [cpuMs, { move, steps }] = await cpuMsOf(() => search(state, allowed, dice));
      spent.ourMs += cpuMs;
      spent.ourSteps += steps;
      spent.ourMoves++;
      return move;
    },
  };
  let points = 0;
  for (let game = 0; game < GAMES; game++) {
    const ourSeat = 1 - (game % 2);
    let { state } = connectFour.start();
    while (!connectFour.outcome(state)) {
      const move = await moveOf[state.turn === ourSeat ? 'ours' : 'theirs'](state);
      ({ state } = connectFour.apply(state, state.turn, move));
    }
    const { ranks } = connectFour.outcome(state);
    points += (Math.sign(ranks[1 - ourSeat] - ranks[ourSeat]) + 1) / 2;
  }
  const [ours, theirs] = [spent.ourMs / spent.ourMoves, spent.theirMs / spent.theirMoves];
  const times = `${ours.toFixed(0)} ms a move against its ${theirs.toFixed(0)} ms`;
  yield score(`Score against MCTSBot at equal CPU time (${times})`, points / GAMES, 90);
}

/** The first player's share of the points, in half the matches from each seat. */
export function scoreOf(game, players, { matches = GAMES } = {}) {
  const rules = rulesOf(game);
  const simulation = simulationOf(rules);
  const lineup = parseInput(simulation.lineup, { seats: 2 });
  const points = [players, players.toReversed()].map((seated, seat) => {
    const range = { seed: `bench ${seat}`, from: 0, to: matches / 2 };
    const { wins, draws } = simulate(rules, simulation, lineup, range, castOf(seated));
    return { won: wins[seat], drawn: draws };
  });
  const [won, drawn] = ['won', 'drawn'].map((field) => sum(points.map((tally) => tally[field])));
  return { share: (won + drawn / 2) / matches, lost: matches - won - drawn };
}

export async function* benchSearchLevels() {
  for (const pair of [
    ['hard', 'medium'],
    ['medium', 'easy'],
    ['easy', 'random'],
  ]) {
    yield score(`${pair.join(' against ')} at Connect Four`, scoreOf(connectFour, pair).share, 70);
  }
  const perfect = { ...ticTacToe, bot: (view, _moves, { dice }) => perfectMove(view, dice) };
  yield figure(`Losses of hard in ${GAMES} games of tic-tac-toe, against perfect play`, {
    ours: scoreOf(perfect, ['hard', 'own']).lost,
    unit: 'games',
    under: 1,
  });
}

export async function* benchSearchAtDice() {
  const game = { ...loadLiarsDice(), bot: handWrittenBot };
  const { share } = scoreOf(game, ['hard', 'own'], { matches: GAMES / 2 });
  yield score("hard against a hand-written bot at liar's dice", share, 50);
}

export async function* benchHardMove() {
  for (const game of ['connect-four', 'liars-dice', 'cards']) {
    const flags = ['--expose-gc', '--import', 'tsx', 'test/bench/hard-move.ts', game];
    const output = execFileSync(process.execPath, flags, { encoding: 'utf8' });
    const { milliseconds, megabytes, first, last } = JSON.parse(output);
    const tried = `${first} moves tried at first, and ${last} when warm`;
    yield figure(`A hard move in ${game}, at Lambda's share of a core (${tried})`, {
      ours: milliseconds,
      unit: 'ms',
      under: 2000,
    });
    yield figure('The memory that it adds', { ours: megabytes, unit: 'MB', under: 50 });
  }
}
