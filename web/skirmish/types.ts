import type { Client } from '../../api/client.ts';
import type { Body, Reply } from '../session/api-types.ts';

type Api = Client['skirmish'];
type Match = Reply<Api['getMatch']>;

export type Catalog = Reply<Api['catalog']>;
export type Setup = Body<Api['start']>['setup'];
export type FighterSetup = Setup['fighters'][number];
export type View = NonNullable<Match['view']>;
export type Fighter = View['fighters'][number];
export type MatchEvent = Match['events'][number];
