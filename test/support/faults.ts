// The ways in which DynamoDB fails, for the proxy to act out.
import { makeDice } from '../../core/engine/dice.ts';

const error = (status, type, more) => ({
  status,
  body: { __type: `com.amazonaws.dynamodb.v20120810#${type}`, message: type, ...more },
});

export const isWrite = ({ operation }) => /Put|Update|Delete|Write/.test(operation);
const isTransaction = ({ operation }) => operation === 'TransactWriteItems';

export function cancelled({ input }, code) {
  const CancellationReasons = input.TransactItems.map((_, index) => ({
    Code: index === input.TransactItems.length - 1 ? code : 'None',
  }));
  return error(400, 'TransactionCanceledException', { CancellationReasons });
}

async function halfOfBatch({ operation, input }, forward) {
  const [[table, requests]] = Object.entries(input.RequestItems);
  const isGet = operation === 'BatchGetItem';
  const all = isGet ? requests.Keys : requests;
  const wrap = (part) => ({ [table]: isGet ? { ...requests, Keys: part } : part });
  const half = Math.ceil(all.length / 2);
  const reply = await forward({ RequestItems: wrap(all.slice(0, half)) });
  if (half < all.length) {
    reply.body[isGet ? 'UnprocessedKeys' : 'UnprocessedItems'] = wrap(all.slice(half));
  }
  return reply;
}

export const FAULTS = {
  throttling: {
    fits: () => true,
    act: (call) =>
      isTransaction(call)
        ? cancelled(call, 'ThrottlingError')
        : error(400, 'ProvisionedThroughputExceededException'),
  },
  serverError: { fits: () => true, act: () => error(500, 'InternalServerError') },
  conflict: {
    fits: (call) => isWrite(call) && call.operation !== 'BatchWriteItem',
    act: (call) =>
      isTransaction(call)
        ? cancelled(call, 'TransactionConflict')
        : error(400, 'TransactionConflictException'),
  },
  hang: { fits: () => true, act: () => 'hang' },
  hangAfterWrite: { fits: isWrite, act: (_, forward) => forward().then(() => 'hang') },
  lostReply: { fits: isWrite, act: (_, forward) => forward().then(() => 'drop') },
  unprocessed: { fits: ({ operation }) => operation.startsWith('Batch'), act: halfOfBatch },
  shortPage: {
    fits: ({ operation }) => operation === 'Query',
    act: ({ input }, forward) => forward({ ...input, Limit: 1 }),
  },
  // An index that has not caught up with any write yet.
  staleIndex: {
    fits: ({ input }) => input.IndexName !== undefined,
    act: () => ({ status: 200, body: { Items: [], Count: 0 } }),
  },
};

/** An intercept that strikes with each fault at its own rate, and counts the strikes. */
export function randomFaults(seed, rates) {
  const dice = makeDice(seed);
  const struck = Object.fromEntries(Object.keys(rates).map((name) => [name, 0]));
  const intercept = (call, forward) => {
    const name = Object.keys(rates).find(
      (candidate) => FAULTS[candidate].fits(call) && dice.fraction() < rates[candidate],
    );
    if (!name) return undefined;
    struck[name]++;
    return FAULTS[name].act(call, forward);
  };
  return Object.assign(intercept, { struck });
}

/** An intercept that strikes the first `times` calls that fit. */
export function firstCalls(fits, act, times = 1) {
  return (call, forward) => (fits(call) && times-- > 0 ? act(call, forward) : undefined);
}

/** Spares the harness's own queues, which keep their messages in the table. */
export const sparingHarness = (intercept) => (call, forward) =>
  JSON.stringify(call.input).includes('local#') ? undefined : intercept(call, forward);
