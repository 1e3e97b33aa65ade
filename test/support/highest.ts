import * as z from 'zod/mini';
import { defineGame } from '../../core/index.ts';

/** Everyone names a number once, and the highest is first. */
export const highest = defineGame({
  name: 'highest',
  seats: { min: 2, max: 4 },
  schemas: { move: z.int() },
  start: (_setup, { seats }) => ({ state: seats.map(() => null) }),
  phase: () => 1,
  toAct: (named) => named.flatMap((number, seat) => (number === null ? [seat] : [])),
  apply: (named, seat, number) => ({ state: named.with(seat, number) }),
  view: () => null,
  outcome: (named) =>
    named.includes(null)
      ? null
      : {
          reason: 'named',
          ranks: named.map((own) => 1 + named.filter((other) => other > own).length),
        },
  rated: { seats: 2 },
});
