import { simulate, type Tally } from '../../core/engine/simulation.ts';
import type { GameName } from '../../core/game-names.ts';
import { SIMULATIONS } from '../../core/games.ts';

export interface Batch {
  game: GameName;
  /** Already checked. */
  setup: unknown;
  seed: string;
  from: number;
  to: number;
}

export default function playBatch(batch: Batch): Tally {
  const simulation = SIMULATIONS[batch.game];
  if (!simulation) throw new Error(`The ${batch.game} cannot play itself.`);
  return simulate(simulation, batch.setup, batch);
}
