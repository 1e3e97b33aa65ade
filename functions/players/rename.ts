import { playerActions } from '../../api/players.ts';
import { handle } from '../platform/handler.ts';
import { retrying } from '../platform/retrying.ts';
import { loadCaller, showMe } from './caller.ts';
import { renamePlayer } from './player-store.ts';

export default handle(playerActions.rename, (call) =>
  retrying(call, async () => {
    const { table, caller, body } = call;
    const player = await loadCaller(call);
    await table.write(renamePlayer(caller.id, body.name));
    return showMe({ ...player, name: body.name }, caller.tokenId);
  }),
);
