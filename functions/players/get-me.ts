import { playerActions } from '../../api/players.ts';
import { handle } from '../platform/handler.ts';
import { isoTime } from '../platform/response.ts';
import { loadPlayer } from './player-store.ts';

export default handle(playerActions.getMe, async ({ table, caller }) => {
  const player = await loadPlayer(table, caller.id);
  const tokens = Object.entries(player.tokens)
    .sort(([, first], [, second]) => first.createdAt - second.createdAt)
    .map(([id, token]) => ({
      id,
      createdAt: isoTime(token.createdAt),
      current: id === caller.tokenId,
    }));
  return { id: player.id, name: player.name, createdAt: isoTime(player.createdAt), tokens };
});
