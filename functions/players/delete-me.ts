// The player goes at once, in one transaction. The sweeper then removes what was theirs.
import { playerActions } from '../../api/players.ts';
import { handle } from '../platform/handler.ts';
import { retrying } from '../platform/retrying.ts';
import { put, remove } from '../platform/writes.ts';
import { assertStillValid } from './caller.ts';
import { identityKey, unlessIdentitiesChanged } from './identities.ts';
import { loadPlayer, makeSecret, playerKey, type PlayerItem } from './player-store.ts';
import { requestSweep, wakeSweeper } from './sweep-requests.ts';

export default handle(playerActions.deleteMe, async (call) => {
  const { table, caller, runtime, journal, now } = call;
  const { id } = caller;
  await retrying(call, async () => {
    const player = await loadPlayer(table, id);
    if (player.deleted) return;
    assertStillValid(player, caller.tokenId);
    const tombstone: PlayerItem = {
      ...playerKey(id),
      id,
      name: '',
      createdAt: player.createdAt,
      secret: makeSecret(),
      tokens: {},
      deleted: true,
    };
    await table.write(
      put(tombstone, unlessIdentitiesChanged(player)),
      ...Object.keys(player.identities ?? {}).map((digest) => remove(identityKey(digest))),
      requestSweep(id, now),
    );
  });
  await journal.tolerate('sweep', wakeSweeper(runtime, id));
  return undefined;
});
