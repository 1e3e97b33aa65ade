// A fight is over as it starts. Both heroes, their ledgers and the statistics change in the
// transaction that stores it, so gold is only ever moved.
import type { EndedMatch, SettleContext, SetupContext } from 'turnkeep';
import { withDistinctNames } from 'turnkeep/kit';
import { BALANCE } from './balance.ts';
import { otherSide, type FightInput, type FoughtFight, type Pair } from './fight.ts';
import { afterDefeat, afterVictory, fighterOf, type Fighter, type Hero } from './hero.ts';
import { loadHero, noSuchHero, saveWithLedger, victories } from './records.ts';

export async function challenge(
  sent: { hero: string; opponent: string },
  context: SetupContext,
): Promise<FightInput> {
  const { db } = context;
  const pair = await Promise.all([loadHero(db, sent.hero), loadHero(db.asServer, sent.opponent)]);
  const rival = await db.findPlayer(pair[1].owner);
  if (!rival) throw noSuchHero(sent.opponent);
  context.challenge(rival);
  return { heroes: withDistinctNames(pair.map(fighterOf)) as unknown as Pair<Fighter> };
}

export async function settleFight(
  { id: match, state: { heroes: fighters, spoils } }: EndedMatch<FoughtFight>,
  { db, now }: SettleContext,
): Promise<void> {
  const pair: Pair<Hero> = [await loadHero(db, fighters[0].id), await loadHero(db, fighters[1].id)];
  const at = new Date(now).toISOString();
  for (const side of [0, 1] as const) {
    const before = pair[side];
    const { id, name } = pair[otherSide(side)];
    const hasWon = spoils?.winner === side;
    let after = before;
    if (spoils)
      after = hasWon ? afterVictory(BALANCE, before, spoils) : afterDefeat(before, spoils);
    const result = spoils ? (hasWon ? 'win' : 'loss') : 'draw';
    saveWithLedger(db, before, after, { kind: 'fight', match, at, opponent: { id, name }, result });
  }
  if (!spoils) return;
  const [winner, loser] = [pair[spoils.winner].class, pair[otherSide(spoils.winner)].class];
  if (winner !== loser) db.count(victories, `${winner}-beat-${loser}`);
}
