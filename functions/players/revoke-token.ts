import { playerActions } from '../../api/players.ts';
import { Problem } from '../../api/problem.ts';
import { handle } from '../platform/handler.ts';
import { notFound } from '../platform/response.ts';
import { retrying } from '../platform/retrying.ts';
import { assertStillValid } from './caller.ts';
import { loadPlayer, playerKey } from './player-store.ts';

export default handle(playerActions.revokeToken, (call) =>
  retrying(call, async (isRetry) => {
    const { table, caller, id } = call;
    const player = await loadPlayer(table, caller.id);
    const { tokens, identities = {} } = player;
    if (!Object.hasOwn(tokens, id)) {
      if (isRetry) return undefined;
      throw notFound('token of yours', id);
    }
    assertStillValid(player, caller.tokenId);
    // One who can sign in again may give up their last token.
    const min = Object.keys(identities).length > 0 ? 0 : 1;
    if (Object.keys(tokens).length <= min) {
      throw new Problem('last-token', 'This is your only token; add another before revoking it.');
    }
    await table.write({
      update: {
        Key: playerKey(caller.id),
        UpdateExpression: 'REMOVE tokens.#id',
        ConditionExpression: 'size(tokens) > :min AND attribute_exists(tokens.#current)',
        ExpressionAttributeNames: { '#id': id, '#current': caller.tokenId },
        ExpressionAttributeValues: { ':min': min },
      },
    });
    return undefined;
  }),
);
