import type { GameTypes } from '../../core/engine/game.ts';
import { itemAt } from '../../core/engine/lists.ts';
import { parseInput } from '../../core/engine/parse-input.ts';
import type { Simulation } from '../../core/engine/simulation.ts';
import { folded, quote } from '../../core/engine/text.ts';
import { winRatesOf, type WinRates } from '../../core/engine/win-rates.ts';
import { GAME_NAMES } from '../../core/game-names.ts';
import { SIMULATIONS } from '../../core/games.ts';
import { UserError } from '../user-error.ts';
import { readJsonFile } from './files.ts';
import { playAll } from './simulate-pool.ts';
import { formatMatrix, formatRates, type Matrix } from './simulate-tables.ts';
import { print, printJson } from './terminal.ts';

interface SimulateOptions {
  matches: number;
  seed: string;
  workers: number;
  matrix?: true;
  json?: true;
}

type AnySimulation = Simulation<GameTypes, unknown>;
type Play = (setups: readonly unknown[]) => Promise<WinRates[]>;

export async function runSimulation(
  name: string,
  file: string | undefined,
  options: SimulateOptions,
): Promise<void> {
  const game = GAME_NAMES.find((candidate) => candidate === folded(name));
  const simulation = game && SIMULATIONS[game];
  if (!simulation) {
    const known = Object.keys(SIMULATIONS).join(', ');
    throw new UserError(
      `Cannot simulate ${quote(name)}; the games that play themselves are ${known}.`,
    );
  }
  if ((file === undefined) === (options.matrix === undefined)) {
    throw new UserError('Give either a setup file or --matrix.');
  }
  const play: Play = async (setups) => {
    const tallies = await playAll({ ...options, game, setups });
    return tallies.map((tally, index) => winRatesOf(tally, simulation.sides(setups[index])));
  };

  if (file === undefined) {
    const matrix = await playMatrix(simulation, play);
    return options.json ? printJson(matrix) : print(formatMatrix(matrix));
  }
  const setup = await readJsonFile(file, (value) => checkSetup(simulation, value));
  const rates = itemAt(await play([setup]), 0);
  return options.json ? printJson(rates) : print(formatRates(rates));
}

function checkSetup(simulation: AnySimulation, value: unknown): unknown {
  const setup = parseInput(simulation.setupSchema, value);
  // Faults across fields, such as a wrong loadout, show only when the input is made.
  simulation.input(setup);
  return setup;
}

/** Both ways round, since going first can decide a match. */
async function playMatrix(simulation: AnySimulation, play: Play): Promise<Matrix> {
  const { contenders } = simulation;
  const pairs = contenders.flatMap((first) =>
    contenders.filter((second) => second !== first).map((second) => ({ first, second })),
  );
  const rates = await play(
    pairs.map(({ first, second }) => checkSetup(simulation, simulation.pairing(first, second))),
  );
  return {
    contenders,
    pairings: pairs.map((pair, index) => ({ ...pair, ...itemAt(rates, index) })),
  };
}
