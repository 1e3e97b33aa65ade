// A cursor is a place in a list, with a tag that ties it to that list and that player.
import { createHmac } from 'node:crypto';
import type { PageQuery } from '../../api/lists.ts';
import { invalidInput } from '../../core/engine/rule-error.ts';
import { callerOf, type GatewayEvent } from './request.ts';

/** Checked apart from the tag, which on a public route anyone can compute. */
const PLACE = /^[\w#~-]{1,200}$/;

/** As much of a request as it takes to page through a list. */
export interface ListReader {
  action: { name: string };
  event: GatewayEvent | undefined;
  query: PageQuery;
}

export function makeCursor(call: ListReader, list: string, place: string): string {
  const secret = (call.event && callerOf(call.event)?.secret) ?? '';
  const message = JSON.stringify(['cursor', call.action.name, list, place]);
  const tag = createHmac('sha256', secret).update(message).digest().toString('base64url', 0, 12);
  return `${Buffer.from(place).toString('base64url')}.${tag}`;
}

export function parseCursor(call: ListReader, list: string): string | undefined {
  const { cursor } = call.query;
  if (cursor === undefined) return undefined;
  const place = Buffer.from(cursor.split('.')[0] ?? '', 'base64url').toString();
  if (PLACE.test(place) && makeCursor(call, list, place) === cursor) return place;
  const message = 'Is not one that this list gave you. Pass `next` as it came, or leave it out.';
  throw invalidInput([{ path: 'cursor', message }]);
}
