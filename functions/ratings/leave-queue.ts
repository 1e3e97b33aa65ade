import { leaveQueueAction } from '../../api/rating-actions.ts';
import type { GameLambda } from '../matches/served-game.ts';
import { handle } from '../platform/handler.ts';
import { findReceipt, receiptWrites } from '../platform/receipts.ts';
import { retrying } from '../platform/retrying.ts';
import { cancelTicket, showTicket, ticketKey, type Ticket } from './tickets.ts';

const leaveQueue: GameLambda = (served) =>
  handle(leaveQueueAction(served), (call) =>
    retrying(call, async () => {
      const { table, caller, now } = call;
      const { game } = served;
      const isRepeat = await findReceipt(call);
      const ticket = await table.get<Ticket>(ticketKey(game.name, caller.id));
      if (isRepeat) return showTicket(game, ticket, now);
      const waiting = ticket?.status === 'waiting' ? ticket : undefined;
      const writes = [...(waiting ? [cancelTicket(waiting)] : []), ...receiptWrites(call)];
      if (writes.length > 0) await table.write(...writes);
      return showTicket(game, waiting ? undefined : ticket, now);
    }),
  );

export default leaveQueue;
