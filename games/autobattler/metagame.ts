import { action, defineMetagame } from 'turnkeep';
import { pageOf } from 'turnkeep/kit';
import { withAllowance } from './allowance.ts';
import { BALANCE } from './balance.ts';
import { challenge, settleFight } from './challenge.ts';
import autobattler from './game.ts';
import {
  challengeSchema,
  heroSchema,
  ledgerLineSchema,
  newHeroSchema,
  rankedHeroSchema,
  statisticsSchema,
} from './hero-schemas.ts';
import { makeHero, showHero, upgraded } from './hero.ts';
import {
  goldLedger,
  heroes,
  loadHero,
  noSuchHero,
  saveHero,
  saveWithLedger,
  victories,
} from './records.ts';
import { HERO_ID, upgradeSchema } from './schemas.ts';
import { makeStatistics } from './statistics.ts';

export default defineMetagame(autobattler, {
  records: [heroes, goldLedger, victories],
  setup: { schema: challengeSchema, load: challenge },
  settle: settleFight,

  actions: {
    createHero: action(
      'POST /heroes',
      {
        summary: 'Create a hero',
        description: 'A hero starts at level 1, with 100 experience and 500 gold.',
        body: newHeroSchema,
        reply: heroSchema,
        status: 201,
      },
      ({ db, player, now, body }) => {
        const born = { id: '', owner: player.id, ...body, createdAt: new Date(now).toISOString() };
        const { id: _none, ...hero } = makeHero(BALANCE, born);
        return showHero(BALANCE, { ...hero, id: db.add(heroes, hero) });
      },
    ),
    listHeroes: action(
      'GET /heroes',
      {
        summary: "The caller's heroes, newest first",
        description: "The ladder lists other players' heroes.",
        reply: pageOf(heroSchema),
      },
      async ({ db, page }) => {
        const { items, next } = await db.list(heroes, page);
        return { items: items.map((hero) => showHero(BALANCE, hero)), next };
      },
    ),
    getHero: action(
      'GET /heroes/{id}',
      {
        summary: 'Any hero',
        description: 'Any player may read any hero.',
        idDescription: HERO_ID,
        reply: heroSchema,
      },
      async ({ db, id }) => showHero(BALANCE, await loadHero(db.asServer, id)),
    ),
    getLedger: action(
      'GET /heroes/{id}/matches',
      {
        summary: "A hero's fights and allowances, newest first, with every change of its gold",
        description: 'Each line has the balance that it left.',
        idDescription: HERO_ID,
        reply: pageOf(ledgerLineSchema),
      },
      ({ db, id, page }) => db.asServer.lines(goldLedger.of(id), page),
    ),
    upgradeHero: action(
      'POST /heroes/{id}/upgrades',
      {
        summary: "Spend a hero's points",
        description: 'Each level gives 4 points. Luck stops at 100.',
        idDescription: HERO_ID,
        body: upgradeSchema,
        reply: heroSchema,
      },
      async ({ db, id, body }) => {
        const hero = upgraded(BALANCE, await loadHero(db, id), body);
        saveHero(db, hero);
        return showHero(BALANCE, hero);
      },
    ),
    claimAllowance: action(
      'POST /heroes/{id}/allowance',
      {
        summary: 'Give a hero who has no gold its allowance, once a day',
        description: 'Gives your hero 50 gold if it has none, at most once in 24 hours.',
        idDescription: HERO_ID,
        reply: heroSchema,
      },
      async ({ db, id, now }) => {
        const before = await loadHero(db, id);
        const hero = withAllowance(BALANCE, before, now);
        saveWithLedger(db, before, hero, { kind: 'allowance', at: new Date(now).toISOString() });
        return showHero(BALANCE, hero);
      },
    ),
    getLadder: action(
      'GET /ladder',
      {
        summary: 'All heroes, most experienced first',
        description: 'It may lag a moment behind a fight.',
        reply: pageOf(rankedHeroSchema),
      },
      async ({ db, page }) => {
        const { items, next } = await db.top(heroes, page);
        return {
          items: items.map(({ id, hero, name: ownerName, rank }) => ({
            ...showHero(BALANCE, { ...hero, id }),
            ownerName,
            rank,
          })),
          next,
        };
      },
    ),
    getRank: action(
      'GET /ladder/{id}',
      {
        summary: 'A hero, with its rank on the ladder',
        description: 'The rank is exact within the first 1,000, and null below them.',
        idDescription: HERO_ID,
        reply: rankedHeroSchema,
      },
      async ({ db, id }) => {
        const row = await db.rank(heroes, id);
        if (!row) throw noSuchHero(id);
        return { ...showHero(BALANCE, { ...row.hero, id }), ownerName: row.name, rank: row.rank };
      },
    ),
    getStatistics: action(
      'GET /statistics',
      {
        summary: 'Wins by class and by pairing',
        description: 'Draws and fights within one class are not counted.',
        reply: statisticsSchema,
      },
      async ({ db }) => {
        const totals = await db.totals(victories);
        return makeStatistics((winner, loser) => totals[`${winner}-beat-${loser}`] ?? 0);
      },
    ),
  },
});
