import { playerActions } from '../../api/players.ts';
import { handle } from '../platform/handler.ts';
import { authenticate } from './player-store.ts';

export default handle(playerActions.checkToken, async ({ table, event }) => ({
  isValid: (await authenticate(table, event.headers.authorization ?? '')) !== undefined,
}));
