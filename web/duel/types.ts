import type { Client } from '../../api/client.ts';
import type { Body, Reply } from '../session/api-types.ts';

type Api = Client['duel'];
type Match = Reply<Api['getMatch']>;

export type Catalog = Reply<Api['catalog']>;
export type Setup = Body<Api['start']>['setup'];
export type FighterSetup = Setup['fighters'][number];
export type OwnWeapon = Extract<FighterSetup['weapon'], object>;
export type OwnArmor = Extract<FighterSetup['armor'], object>;
export type Trait = NonNullable<OwnWeapon['traits']>[number];
export type Profession = Catalog['professions'][number];
export type View = NonNullable<Match['view']>;
export type Fighter = View['fighters'][number];
export type MatchEvent = Match['events'][number];
