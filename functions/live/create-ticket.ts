import { liveActions } from '../../api/live.ts';
import { handle } from '../platform/handler.ts';
import { makePass } from './socket-pass.ts';

export default handle(liveActions.createTicket, ({ runtime, event, caller, query, now }) => {
  const address = runtime.socketUrl(event.requestContext.domainName);
  return { url: `${address}?ticket=${makePass(caller, query.lang ?? 'en', now)}` };
});
