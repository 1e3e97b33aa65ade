import type { Invocation } from '../platform/invocation.ts';
import type { Listed } from '../platform/writes.ts';
import type { PlayerItem } from '../players/player-store.ts';
import { removeCreated, type Steps } from '../players/sweep-steps.ts';
import { deckKey, decksOf, heroesOf, heroKey } from './collection.ts';

type Row = Listed<{ id: string }>;

export async function* sweepCollection({ table }: Invocation, player: PlayerItem): Steps {
  if (!player.deleted) return;
  for await (const hero of table.query<Row>({ partition: heroesOf(player.id) })) {
    for await (const deck of table.query<Row>({ partition: decksOf(hero.summary.id) })) {
      await removeCreated(table, deckKey(deck.summary.id), deck.summary.id, deck);
      yield;
    }
    await removeCreated(table, heroKey(hero.summary.id), hero.summary.id, hero);
    yield;
  }
}
