import { JSON_TYPE, type Action } from '../../api/action.ts';
import { handle, type Lambda } from './handler.ts';
import { RawReply } from './response.ts';

/** For a reply that is made when the function is built, which keeps the games out of its bundle. */
export function handleDocument(action: Action): Lambda {
  return handle(action, ({ runtime }) => new RawReply(runtime.readDocument(), JSON_TYPE));
}
