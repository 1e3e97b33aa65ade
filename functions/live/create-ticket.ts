import { liveActions } from '../../api/live.ts';
import { handle } from '../platform/handler.ts';
import { makeTicket } from './tickets.ts';

export default handle(liveActions.createTicket, ({ runtime, event, caller, query, now }) => {
  const address = runtime.socketUrl(event.requestContext.domainName);
  return { url: `${address}?ticket=${makeTicket(caller, query.lang ?? 'en', now)}` };
});
