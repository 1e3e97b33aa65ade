import { autobattlerActions } from '../../api/autobattler.ts';
import { makeStatistics } from '../../core/autobattler/statistics.ts';
import { handle } from '../platform/handler.ts';
import { loadVictories } from './victory-counters.ts';

export default handle(autobattlerActions.getStatistics, async ({ table }) =>
  makeStatistics(await loadVictories(table)),
);
