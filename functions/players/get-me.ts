import { playerActions } from '../../api/players.ts';
import { handle } from '../platform/handler.ts';
import { loadCaller, showMe } from './caller.ts';

export default handle(playerActions.getMe, async (call) =>
  showMe(await loadCaller(call), call.caller.tokenId),
);
