// A fight is a start that finishes at once. Both heroes, their ledgers and the statistics change
// in the transaction that stores it, so gold is only ever moved.
import type { Balance } from '../../core/autobattler/balance.ts';
import { otherSide, type FoughtFight, type Pair, type Side } from '../../core/autobattler/fight.ts';
import { autobattler } from '../../core/autobattler/game.ts';
import { afterDefeat, afterVictory, fighterOf } from '../../core/autobattler/hero.ts';
import { balanceOf, stateOf } from '../../core/engine/built-in.ts';
import { withDistinctNames } from '../../core/engine/names.ts';
import type { Hosting } from '../matches/hosted-game.ts';
import { titleOfSides } from '../matches/titles.ts';
import { isoTime } from '../platform/response.ts';
import type { Write } from '../platform/writes.ts';
import { loadListedHero, loadOwnHero, saveWithLedger, type HeroItem } from './hero-store.ts';
import { sweepHeroes } from './sweep.ts';
import { countVictory } from './victory-counters.ts';

interface Settlement {
  balance: Balance;
  match: string;
  at: string;
  items: Pair<HeroItem>;
  spoils: FoughtFight['spoils'];
}

const hosting: Hosting<{ hero: string; opponent: string }> = {
  table: { start: ['UpdateItem'] },
  seedWouldRisk: 'gold',
  sweep: sweepHeroes,
  titleOf(match) {
    const fight = stateOf(autobattler, match);
    return fight && titleOfSides(fight.heroes.map(({ name }) => name));
  },
  async prepare({ setup: { hero, opponent } }, call, game) {
    const [own, other] = await Promise.all([
      loadOwnHero(call, hero),
      loadListedHero(call.table, opponent),
    ]);
    const items: Pair<HeroItem> = [own, other.item];
    const balance = balanceOf(autobattler, game);
    return {
      setup: { heroes: withDistinctNames(items.map(({ summary }) => fighterOf(summary))) },
      seats: [
        { player: call.caller.id, name: call.caller.name },
        { player: other.item.summary.owner, name: other.ownerName },
      ],
      writesFor({ entry, match }, id) {
        const spoils = stateOf(autobattler, match)?.spoils ?? null;
        const settlement = { balance, match: id, at: isoTime(entry.at), items, spoils };
        return [...settle(settlement, 0), ...settle(settlement, 1), ...victoryWrites(settlement)];
      },
    };
  },
};

export default hosting;

function settle({ balance, match, at, items, spoils }: Settlement, side: Side): Write[] {
  const item = items[side];
  const before = item.summary;
  const { id, name } = items[otherSide(side)].summary;
  const hasWon = spoils?.winner === side;
  let after = before;
  if (spoils) after = hasWon ? afterVictory(balance, before, spoils) : afterDefeat(before, spoils);
  const result = spoils ? (hasWon ? 'win' : 'loss') : 'draw';
  return saveWithLedger(item, after, { kind: 'fight', match, at, opponent: { id, name }, result });
}

function victoryWrites({ items, spoils }: Settlement): Write[] {
  if (!spoils) return [];
  const winner = items[spoils.winner].summary.class;
  const loser = items[otherSide(spoils.winner)].summary.class;
  return winner === loser ? [] : [countVictory(winner, loser)];
}
