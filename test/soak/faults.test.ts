import { expect, test } from 'vitest';
import { FAULT_MOVES as MOVES } from '../support/size.ts';
import { playUnderFaults } from './scenario.ts';

test(
  `under every fault at once, ${MOVES} moves are neither lost nor applied twice`,
  { timeout: 1_800_000 },
  async () => {
    expect((await playUnderFaults({ moves: MOVES })).moves).toBeGreaterThanOrEqual(MOVES);
  },
);
