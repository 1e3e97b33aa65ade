import { getQueueAction } from '../../api/rating-actions.ts';
import type { GameLambda } from '../matches/hosted-game.ts';
import { handle } from '../platform/handler.ts';
import { showTicket, ticketKey, type Ticket } from './tickets.ts';

const getQueue: GameLambda = (hosted) =>
  handle(getQueueAction(hosted), async ({ table, caller, now }) => {
    const { game } = hosted;
    return showTicket(game, await table.get<Ticket>(ticketKey(game.name, caller.id)), now);
  });

export default getQueue;
