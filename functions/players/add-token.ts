import { playerActions } from '../../api/players.ts';
import { Problem } from '../../api/problem.ts';
import { handle } from '../platform/handler.ts';
import { retrying } from '../platform/retrying.ts';
import { loadCaller } from './caller.ts';
import { makeToken, playerKey } from './player-store.ts';

/** Besides those from sign-ins. */
const MAX_TOKENS = 20;

export default handle(playerActions.addToken, async (call) => {
  const { table, caller } = call;
  const { id, token, stored } = makeToken(caller.id, call.now);
  await retrying(call, async () => {
    const { tokens } = await loadCaller(call);
    if (Object.hasOwn(tokens, id)) return;
    const most =
      MAX_TOKENS + Object.values(tokens).filter(({ isFromSignIn }) => isFromSignIn).length;
    if (Object.keys(tokens).length >= most) {
      throw new Problem('too-many-tokens', `You have ${MAX_TOKENS} tokens; revoke one first.`);
    }
    await table.write({
      update: {
        Key: playerKey(caller.id),
        UpdateExpression: 'SET tokens.#id = :token',
        ConditionExpression: 'size(tokens) < :most AND attribute_exists(tokens.#current)',
        ExpressionAttributeNames: { '#id': id, '#current': caller.tokenId },
        ExpressionAttributeValues: { ':token': stored, ':most': most },
      },
    });
  });
  return { id, token };
});
