import { playerActions } from '../../api/players.ts';
import { isSecretKey } from '../../api/secret-key.ts';
import { keyReused } from '../platform/create-once.ts';
import { handle } from '../platform/handler.ts';
import { idFrom, sha256 } from '../platform/keys.ts';
import { retrying } from '../platform/retrying.ts';
import { put } from '../platform/writes.ts';
import { findToken, makeToken } from './issue-token.ts';
import { makePlayer, mayUseToken, playerKey, type PlayerItem } from './player-store.ts';
import { assertMaySignUp } from './sign-up-code.ts';

/** After this, the key is worth nothing to whoever finds it. */
const REPEATABLE_MS = 60 * 60 * 1000;

export default handle(playerActions.signUp, async (call) => {
  const { body, runtime, table, now, idempotencyKey: key } = call;
  const { name } = body;
  assertMaySignUp(runtime, body.signUpCode);
  const proof = isSecretKey(key) ? [key] : undefined;
  const player = makePlayer(name, now, proof && idFrom(sha256(`player ${key}`)));
  const { id: tokenId, token, stored } = makeToken(player, now, proof);
  const unlessIdIsTaken = {
    ConditionExpression: 'attribute_not_exists(pk) OR secret = :secret',
    ExpressionAttributeValues: { ':secret': player.secret },
  };
  return retrying(call, async (isRetry) => {
    const first = proof && isRetry ? await table.get<PlayerItem>(playerKey(player.id)) : undefined;
    if (!first) {
      await table.write(put({ ...player, tokens: { [tokenId]: stored } }, unlessIdIsTaken));
      return { id: player.id, name, token };
    }
    const issued = findToken(first, proof);
    const isRepeat = first.name === name && now - first.createdAt < REPEATABLE_MS;
    if (!isRepeat || !issued || !mayUseToken(first, issued.id)) throw keyReused();
    return { id: first.id, name, token: issued.token };
  });
});
