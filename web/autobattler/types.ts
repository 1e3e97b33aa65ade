import type { Client } from '../../api/client.ts';
import type { LiveMatchOf } from '../match/use-match.ts';
import type { Reply } from '../session/api-types.ts';

type Api = Client['autobattler'];

export type Catalog = Reply<Api['catalog']>;
export type Hero = Reply<Api['getHero']>;
export type Statistics = Reply<Api['getStatistics']>;
export type ClassId = Hero['class'];
export type Stat = Catalog['stats'][number];
export type LiveFight = LiveMatchOf<Api>;
export type View = NonNullable<LiveFight['match']['view']>;
export type MatchEvent = LiveFight['events'][number];
