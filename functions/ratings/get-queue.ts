import { getQueueAction } from '../../api/rating-actions.ts';
import type { GameLambda } from '../matches/served-game.ts';
import { handle } from '../platform/handler.ts';
import { showTicket, ticketKey, type Ticket } from './tickets.ts';

const getQueue: GameLambda = (served) =>
  handle(getQueueAction(served), async ({ table, caller, now }) => {
    const { game } = served;
    return showTicket(game, await table.get<Ticket>(ticketKey(game.name, caller.id)), now);
  });

export default getQueue;
