import type { Client } from '../../api/client.ts';
import type { LiveMatchOf } from '../match/use-match.ts';
import type { Reply } from '../session/api-types.ts';

export type LiveRun = LiveMatchOf<Client['dungeon']>;
export type View = NonNullable<LiveRun['match']['view']>;
export type MatchEvent = LiveRun['events'][number];
export type MapSummary = Reply<Client['dungeon']['uploadMap']>;
