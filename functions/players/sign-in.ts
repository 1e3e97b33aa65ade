import { playerActions } from '../../api/players.ts';
import { Problem } from '../../api/problem.ts';
import { handle } from '../platform/handler.ts';
import { retrying } from '../platform/retrying.ts';
import { putNew, type Write } from '../platform/writes.ts';
import { verifyIdToken } from './id-tokens.ts';
import { claimIdentity, ownerOf, withIdentity } from './identities.ts';
import { findToken, makeToken, proofOf } from './issue-token.ts';
import {
  loadPlayer,
  makePlayer,
  playerKey,
  type PlayerItem,
  type StoredToken,
} from './player-store.ts';
import { assertMaySignUp } from './sign-up-code.ts';

/** A further sign-in revokes the oldest of these, and never a token that was made another way. */
const MAX_SIGN_IN_TOKENS = 10;

export default handle(playerActions.signIn, async (call) => {
  const { body, runtime, table, now } = call;
  const identity = await verifyIdToken(runtime, body.idToken);
  const proof = proofOf(call.idempotencyKey, body.idToken);
  return retrying(call, async () => {
    const owner = await ownerOf(table, identity);
    if (owner === undefined && body.existingOnly) {
      throw new Problem('not-found', 'No player is linked to that identity.');
    }
    if (owner === undefined) assertMaySignUp(runtime, body.signUpCode);
    // The token's own `name` is not used, since it is often a real name, and names are public.
    const player =
      owner === undefined ? makePlayer(body.name ?? 'Player', now) : await loadPlayer(table, owner);
    if (player.blocked) throw new Problem('forbidden', 'This player is blocked.');
    const first = findToken(player, proof);
    if (first) return { id: player.id, name: player.name, token: first.token };
    const { id: tokenId, token, stored } = makeToken(player, now, proof);
    const added: StoredToken = { ...stored, isFromSignIn: true };
    if (owner === undefined) {
      const identities = withIdentity(player, identity, now);
      await table.write(
        claimIdentity(identity, player.id),
        putNew<PlayerItem>({ ...player, tokens: { [tokenId]: added }, identities }),
      );
    } else {
      await table.write(replaceOldest(player, tokenId, added, proof !== undefined));
    }
    return { id: player.id, name: player.name, token };
  });
});

function replaceOldest(
  { id, tokens }: PlayerItem,
  tokenId: string,
  token: StoredToken,
  isKeyed: boolean,
): Write {
  const surplus = Object.entries(tokens)
    .filter(([, { isFromSignIn }]) => isFromSignIn)
    .sort(([, first], [, second]) => second.createdAt - first.createdAt)
    .slice(MAX_SIGN_IN_TOKENS - 1)
    .map(([old], index) => [`#old${index}`, old] as const);
  const paths = surplus.map(([placeholder]) => `tokens.${placeholder}`);
  const removals = paths.join();
  // A duplicate of a keyed request may have added a token since the read, or put one in the oldest's place.
  const unlessTokensChanged = [
    'size(tokens) = :count',
    ...paths.map((path) => `attribute_exists(${path})`),
  ];
  return {
    update: {
      Key: playerKey(id),
      UpdateExpression: `SET tokens.#new = :token${removals && ` REMOVE ${removals}`}`,
      ConditionExpression: [
        'attribute_not_exists(deleted)',
        ...(isKeyed ? unlessTokensChanged : []),
      ].join(' AND '),
      ExpressionAttributeNames: { '#new': tokenId, ...Object.fromEntries(surplus) },
      ExpressionAttributeValues: {
        ':token': token,
        ...(isKeyed && { ':count': Object.keys(tokens).length }),
      },
    },
  };
}
