import { ApiError } from '../../api/client.ts';

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof ApiError && codes.includes(error.code);
}

/** Catches a failed delete. Another device, or a press whose reply was lost, may have done it. */
export function ignoreNotFound(error: unknown): void {
  if (!hasCode(error, 'not-found')) throw error;
}
