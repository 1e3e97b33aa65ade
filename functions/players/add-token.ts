import { playerActions } from '../../api/players.ts';
import { Problem } from '../../api/problem.ts';
import { handle } from '../platform/handler.ts';
import { retrying } from '../platform/retrying.ts';
import { loadCaller } from './caller.ts';
import { findToken, makeToken, proofOf } from './issue-token.ts';
import { playerKey } from './player-store.ts';

/** Besides those from sign-ins. */
const MAX_TOKENS = 20;

export default handle(playerActions.addToken, (call) => {
  const { table, caller, event } = call;
  const proof = proofOf(call.idempotencyKey, event.headers.authorization ?? '');
  const { id, token, stored } = makeToken(caller, call.now, proof);
  return retrying(call, async () => {
    const player = await loadCaller(call);
    const { tokens } = player;
    if (Object.hasOwn(tokens, id)) return { id, token };
    const first = findToken(player, proof);
    if (first) return { id: first.id, token: first.token };
    const count = Object.keys(tokens).length;
    const max =
      MAX_TOKENS + Object.values(tokens).filter(({ isFromSignIn }) => isFromSignIn).length;
    if (count >= max) {
      throw new Problem('too-many-tokens', `You have ${MAX_TOKENS} tokens; revoke one first.`);
    }
    await table.write({
      update: {
        Key: playerKey(caller.id),
        UpdateExpression: 'SET tokens.#id = :token',
        ConditionExpression: 'size(tokens) < :max AND attribute_exists(tokens.#current)',
        ExpressionAttributeNames: { '#id': id, '#current': caller.tokenId },
        // With a key, any token added since the read may be a duplicate request's, so read again.
        ExpressionAttributeValues: { ':token': stored, ':max': proof ? count + 1 : max },
      },
    });
    return { id, token };
  });
});
