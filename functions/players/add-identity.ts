import { playerActions } from '../../api/players.ts';
import { Problem } from '../../api/problem.ts';
import { handle } from '../platform/handler.ts';
import { retrying } from '../platform/retrying.ts';
import { loadCaller, showMe } from './caller.ts';
import { verifyIdToken } from './id-tokens.ts';
import { claimIdentity, ownerOf, unlessIdentitiesChanged, withIdentity } from './identities.ts';
import { playerKey } from './player-store.ts';

const MAX_IDENTITIES = 10;

export default handle(playerActions.addIdentity, async (call) => {
  const { body, runtime, table, caller, now } = call;
  const identity = await verifyIdToken(runtime, body.idToken);
  return retrying(call, async () => {
    const owner = await ownerOf(table, identity);
    const player = await loadCaller(call);
    if (owner === caller.id) return showMe(player, caller.tokenId);
    if (owner !== undefined) {
      throw new Problem(
        'identity-taken',
        'That identity is linked to another player. Sign in with it to play as them.',
      );
    }
    if (Object.keys(player.identities ?? {}).length >= MAX_IDENTITIES) {
      throw new Problem(
        'too-many-identities',
        `A player has at most ${MAX_IDENTITIES} identities.`,
      );
    }
    const identities = withIdentity(player, identity, now);
    const { ConditionExpression, ExpressionAttributeValues } = unlessIdentitiesChanged(player);
    await table.write(claimIdentity(identity, caller.id), {
      update: {
        Key: playerKey(caller.id),
        UpdateExpression: 'SET identities = :identities',
        ConditionExpression,
        ExpressionAttributeValues: { ...ExpressionAttributeValues, ':identities': identities },
      },
    });
    return showMe({ ...player, identities }, caller.tokenId);
  });
});
