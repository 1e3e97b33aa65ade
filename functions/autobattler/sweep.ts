import type { Invocation } from '../platform/invocation.ts';
import type { Listed } from '../platform/writes.ts';
import type { PlayerItem } from '../players/player-store.ts';
import { removeCreated, removePartition, sweepRanked, type Steps } from '../players/sweep-steps.ts';
import { heroesOf, heroKey, ledgerOf } from './hero-store.ts';

export async function* sweepHeroes(
  invocation: Invocation,
  player: PlayerItem,
  after: string | undefined,
): Steps {
  const { table } = invocation;
  for await (const row of table.query<Listed<string>>({ partition: heroesOf(player.id), after })) {
    const { summary: id } = row;
    if (player.deleted) {
      yield* removePartition(table, ledgerOf(id));
      await removeCreated(table, heroKey(id), id, row);
    } else {
      await sweepRanked(invocation, heroKey(id), player);
    }
    yield row.sk;
  }
}
