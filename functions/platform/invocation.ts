import { randomUUID } from 'node:crypto';
import type { Context } from 'aws-lambda';
import type { Runtime } from './runtime.ts';
import type { Table } from './table.ts';
import type { Journal } from './telemetry.ts';

/** Time kept back to answer ourselves, rather than have Lambda cut the invocation off. */
export const TIME_TO_ANSWER_MS = 500;

/** One run of a function, whatever caused it. */
export interface Invocation {
  runtime: Runtime;
  table: Table;
  journal: Journal;
  now: number;
  /** When the wrapper will report a failure in the handler's place. */
  deadline: number;
  /** Short, and different in each invocation. */
  nonce: string;
}

export function makeInvocation(runtime: Runtime, context: Context, journal: Journal): Invocation {
  const now = Date.now();
  return {
    runtime,
    table: runtime.table,
    journal,
    now,
    deadline: now + context.getRemainingTimeInMillis() - TIME_TO_ANSWER_MS,
    nonce: randomUUID().slice(0, 8),
  };
}

/** Stops waiting for the work at that time. The work itself may go on. */
export function until<Result>(time: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timeLeft = Math.max(0, time - Date.now());
    const timer = setTimeout(() => reject(new Error('It ran out of time.')), timeLeft);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
