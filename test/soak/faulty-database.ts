// A database that fails in every way at once.
import { VOID_ORDERS } from '../../functions/matches/void-orders.ts';
import { UNSETTLED } from '../../functions/metagame/settlement.ts';
import { randomFaults } from '../support/faults.ts';
import { startWatchedDatabase } from '../support/servers.ts';

const RATES = {
  throttling: 0.08,
  serverError: 0.08,
  conflict: 0.08,
  hang: 0.005,
  hangAfterWrite: 0.01,
  lostReply: 0.12,
  unprocessed: 0.7,
  shortPage: 0.3,
  staleIndex: 0.3,
};

/** A server that starts while the faults strike makes these calls. Players share only a ranking's note. */
export const isOfServerStart = ({ operation, input }) =>
  operation === 'DescribeTable' ||
  /"(local|ranking)#/.test(JSON.stringify(input)) ||
  ['sweeps', UNSETTLED, VOID_ORDERS].includes(input.ExpressionAttributeValues?.[':partition']?.S);

export async function startFaultyDatabase() {
  const database = await startWatchedDatabase({ rejectOverlaps: true });
  const faults = randomFaults('faults', RATES);
  const spoil = (call, forward) => (isOfServerStart(call) ? undefined : faults(call, forward));
  const strikes = faults.struck;
  return {
    url: database.proxy.url,
    strikes,
    failingDuring: (work) => database.proxy.during(spoil, work),
    /** Hangs are rare because they are slow, so a short run need not meet one. */
    unmetFaults: () =>
      Object.keys(strikes).filter((name) => strikes[name] === 0 && !name.startsWith('hang')),
    close: () => database.close(),
  };
}
