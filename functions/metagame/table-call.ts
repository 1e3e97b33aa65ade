// One transaction of a metagame, over the table.
import type { Rules } from '../../core/engine/rules.ts';
import { MetagameCall, type CallOptions } from '../../core/metagame/call.ts';
import type { MetagameRules } from '../../core/metagame/metagame.ts';
import type { Changes } from '../../core/metagame/store.ts';
import type { Seeding } from '../matches/served-game.ts';
import type { Write } from '../platform/writes.ts';
import { prepareWrites } from './change-writes.ts';
import { tableStore, type Reader } from './table-store.ts';
import { targetOf } from './target.ts';

export interface TableCall {
  call: MetagameCall;
  writesFor: (changes: Changes) => Promise<Write[]>;
}

export function beginCall(
  invocation: Reader,
  { game, metagame }: { game: Rules; metagame: MetagameRules },
  { seedWrites = () => [], ...options }: Pick<CallOptions, 'caller' | 'firstId'> & Seeding,
): TableCall {
  const store = tableStore(invocation, game);
  const target = targetOf(invocation.table, game.name, metagame);
  return {
    call: new MetagameCall({ metagame, game, store, ...options }),
    writesFor: async (changes) => [...(await prepareWrites(target, changes)), ...seedWrites()],
  };
}
