import { playerActions } from '../../api/players.ts';
import { Problem } from '../../api/problem.ts';
import { handle } from '../platform/handler.ts';
import { notFound } from '../platform/response.ts';
import { retrying } from '../platform/retrying.ts';
import { assertStillValid, loadPlayer, playerKey } from './player-store.ts';

export default handle(playerActions.revokeToken, (call) =>
  retrying(call, async (isRetry) => {
    const { table, caller, id } = call;
    const { tokens } = await loadPlayer(table, caller.id);
    if (!Object.hasOwn(tokens, id)) {
      if (isRetry) return undefined;
      throw notFound('token of yours', id);
    }
    assertStillValid(tokens, caller);
    if (Object.keys(tokens).length === 1) {
      throw new Problem('last-token', 'This is your only token; add another before revoking it.');
    }
    await table.write({
      update: {
        Key: playerKey(caller.id),
        UpdateExpression: 'REMOVE tokens.#id',
        ConditionExpression: 'size(tokens) > :one AND attribute_exists(tokens.#current)',
        ExpressionAttributeNames: { '#id': id, '#current': caller.tokenId },
        ExpressionAttributeValues: { ':one': 1 },
      },
    });
    return undefined;
  }),
);
