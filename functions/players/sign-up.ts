import { playerActions } from '../../api/players.ts';
import { handle } from '../platform/handler.ts';
import { retrying } from '../platform/retrying.ts';
import { put } from '../platform/writes.ts';
import { makePlayer, makeToken } from './player-store.ts';
import { assertMaySignUp } from './sign-up-code.ts';

export default handle(playerActions.signUp, async (call) => {
  const { body, runtime, table, now } = call;
  assertMaySignUp(runtime, body.signUpCode);
  const player = makePlayer(body.name, now);
  const { id: tokenId, token, stored } = makeToken(player.id, now);
  const unlessAnother = {
    ConditionExpression: 'attribute_not_exists(pk) OR secret = :secret',
    ExpressionAttributeValues: { ':secret': player.secret },
  };
  await retrying(call, () =>
    table.write(put({ ...player, tokens: { [tokenId]: stored } }, unlessAnother)),
  );
  return { id: player.id, name: body.name, token };
});
