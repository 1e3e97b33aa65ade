// Plays with nothing but the generated types. That it compiles is half of the test.
import createClient from 'openapi-fetch';
import type { components, paths } from './generated/api.js';

type Schemas = components['schemas'];

function dataOf<Data>({ data, error }: { data?: Data; error?: unknown }): Data {
  if (data === undefined) throw new Error(JSON.stringify(error));
  return data;
}

export async function play(baseUrl: string): Promise<object> {
  const anonymous = createClient<paths>({ baseUrl });
  const { token } = dataOf(await anonymous.POST('/v1/players', { body: { name: 'Ada' } }));
  const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

  let cards = dataOf(
    await api.POST('/v1/cards/matches', { body: { entry: { deck: 'wildfire' }, bots: 1 } }),
  );
  const lives: number[] = [];
  while (cards.status === 'active') {
    cards = dataOf(
      await api.POST('/v1/cards/matches/{id}/moves', {
        params: { path: { id: cards.id } },
        body: { move: cards.legalMoves[0], version: cards.version },
      }),
    );
    for (const event of cards.events) {
      if (event.type === 'hero-damaged' || event.type === 'hero-penalised') lives.push(event.life);
      // @ts-expect-error Narrowing must also take away the fields of other events.
      if (event.type === 'turn-ended') console.assert(event.life === undefined);
    }
  }

  let orchard = dataOf(await api.POST('/v1/orchard/matches', { body: { setup: {}, bots: 1 } }));
  let picked = 0;
  while (orchard.status === 'active') {
    orchard = dataOf(
      await api.POST('/v1/orchard/matches/{id}/moves', {
        params: { path: { id: orchard.id } },
        body: { move: orchard.legalMoves[0], version: orchard.version },
      }),
    );
    for (const event of orchard.events) if (event.type === 'picked') picked += event.count;
  }

  const { error } = await api.POST('/v1/dungeon/matches', { body: { setup: { map: 'nowhere' } } });
  return {
    reason: cards.outcome?.reason,
    isHeroDead: Math.min(...lives) <= 0,
    picked,
    refusal: error && 'code' in error ? error.code : error?.message,
  };
}

// The games that are not played above take their legal moves back too.
export const sentBack = {
  dungeon: (match: Schemas['DungeonMatch']): Schemas['DungeonMoveRequest']['move'] =>
    match.legalMoves[0],
  duel: (match: Schemas['DuelMatch']): Schemas['DuelMoveRequest']['move'] => match.legalMoves[0],
  skirmish: (match: Schemas['SkirmishMatch']): Schemas['SkirmishMoveRequest']['move'] =>
    match.legalMoves[0],
  auction: (match: Schemas['AuctionMatch']): Schemas['AuctionMoveRequest']['move'] =>
    match.legalMoves[0],
};
