import * as z from 'zod/mini';
import {
  heroSchema,
  newHeroSchema,
  statisticsSchema,
  upgradeSchema,
} from '../core/autobattler/schemas.ts';
import { declareAction } from './action.ts';
import { pageOf, pageQuery, rankSchema } from './lists.ts';
import { timeSchema } from './match-shapes.ts';

/** An allowance has every field that a fight has, for programs that know only fights. */
const ledgerLineSchema = z.object({
  kind: z.enum(['fight', 'allowance']),
  match: z.string(),
  at: timeSchema,
  opponent: z.object({ id: z.string(), name: z.string() }),
  result: z.enum(['win', 'loss', 'draw']),
  goldChange: z.int(),
  expChange: z.int(),
  gold: z.int(),
});

const rankedHeroSchema = z.extend(heroSchema, { rank: rankSchema });

export type LedgerLine = z.infer<typeof ledgerLineSchema>;

export const autobattlerActions = {
  createHero: declareAction({
    name: 'autobattler.create-hero',
    method: 'POST',
    path: '/v1/autobattler/heroes',
    summary: 'Create a hero',
    access: 'token',
    body: newHeroSchema,
    status: 201,
    reply: heroSchema,
    table: ['GetItem', 'PutItem'],
    takesIdempotencyKey: true,
  }),
  listHeroes: declareAction({
    name: 'autobattler.list-heroes',
    method: 'GET',
    path: '/v1/autobattler/heroes',
    summary: "The caller's heroes, newest first",
    access: 'token',
    query: pageQuery,
    status: 200,
    reply: pageOf(heroSchema),
    table: ['Query', 'BatchGetItem'],
  }),
  getHero: declareAction({
    name: 'autobattler.get-hero',
    method: 'GET',
    path: '/v1/autobattler/heroes/{id}',
    summary: 'Any hero',
    access: 'token',
    status: 200,
    reply: heroSchema,
    table: ['GetItem'],
  }),
  getLedger: declareAction({
    name: 'autobattler.get-ledger',
    method: 'GET',
    path: '/v1/autobattler/heroes/{id}/matches',
    summary: "A hero's fights and allowances, newest first, with every change of its gold",
    access: 'token',
    query: pageQuery,
    status: 200,
    reply: pageOf(ledgerLineSchema),
    table: ['GetItem', 'Query'],
  }),
  upgradeHero: declareAction({
    name: 'autobattler.upgrade-hero',
    method: 'POST',
    path: '/v1/autobattler/heroes/{id}/upgrades',
    summary: "Spend a hero's points",
    access: 'token',
    body: upgradeSchema,
    status: 200,
    reply: heroSchema,
    refusals: ['forbidden', 'illegal-move'],
    table: ['GetItem', 'PutItem'],
    takesIdempotencyKey: true,
  }),
  claimAllowance: declareAction({
    name: 'autobattler.claim-allowance',
    method: 'POST',
    path: '/v1/autobattler/heroes/{id}/allowance',
    summary: 'Give a hero who has no gold its allowance, once a day',
    access: 'token',
    status: 200,
    reply: heroSchema,
    refusals: ['forbidden', 'illegal-move'],
    table: ['GetItem', 'PutItem'],
    takesIdempotencyKey: true,
  }),
  getLadder: declareAction({
    name: 'autobattler.get-ladder',
    method: 'GET',
    path: '/v1/autobattler/ladder',
    summary: 'All heroes, most experienced first',
    access: 'token',
    query: pageQuery,
    status: 200,
    reply: pageOf(rankedHeroSchema),
    table: ['QueryIndex', 'BatchGetItem'],
  }),
  getRank: declareAction({
    name: 'autobattler.get-rank',
    method: 'GET',
    path: '/v1/autobattler/ladder/{id}',
    summary: 'A hero, with its rank on the ladder',
    access: 'token',
    status: 200,
    reply: rankedHeroSchema,
    table: ['GetItem', 'QueryIndex'],
  }),
  getStatistics: declareAction({
    name: 'autobattler.get-statistics',
    method: 'GET',
    path: '/v1/autobattler/statistics',
    summary: 'Wins by class and by pairing',
    access: 'token',
    status: 200,
    reply: statisticsSchema,
    table: ['BatchGetItem'],
  }),
};
