import type { MatchReply } from '../../../api/match-shapes.ts';
import type { Game, GameTypes } from '../../../core/engine/game.ts';
import { neededFor, type MoveRequest } from '../../../core/engine/lifecycle.ts';
import type { Revision } from '../../../core/engine/match.ts';
import { showMatch } from '../../../core/engine/present.ts';
import type { Call } from '../handler.ts';
import { isoTime } from '../response.ts';
import type { Table } from '../table.ts';
import type { Write } from '../writes.ts';
import type { Change } from './store.ts';

/** A game, with what it needs from storage while it is played. */
export interface HostedGame<T extends GameTypes> {
  game: Game<T>;
  /** Loads one piece of the data that the game's `needs` names. */
  loadFixed?(table: Table, key: string): Promise<T['fixed']>;
  /** Further conditional writes that a new version causes. If one fails, all is planned again. */
  writesFor?(change: Change<T>, id: string, table: Table): Write[] | Promise<Write[]>;
}

export type MatchReplyOf<T extends GameTypes> = MatchReply<T['view'], T['move'], T['shown']>;

export type LanguageCall<Body = unknown> = Call<Body, { lang?: string | undefined }>;

export async function moveRequestFor<T extends GameTypes>(
  { table, caller, now }: Call,
  hosted: HostedGame<T>,
  { match }: Revision<T>,
  move: T['move'],
): Promise<MoveRequest<T>> {
  const keys = neededFor(hosted.game, match, move);
  const fixed = await Promise.all(keys.map(async (key) => hosted.loadFixed?.(table, key)));
  return { player: caller.id, move, now, fixed };
}

/** By default as of the version's own time, so that a repeat gets the very same answer. */
export function replyWith<T extends GameTypes>(
  call: LanguageCall,
  game: Game<T>,
  id: string,
  revision: Revision<T>,
  now = revision.entry.at,
): MatchReplyOf<T> {
  const language = call.query.lang ?? 'en';
  const shown = showMatch(game, revision, { player: call.caller.id, language, now });
  return {
    id,
    game: game.name,
    ...shown,
    createdAt: isoTime(shown.createdAt),
    deadline: shown.deadline === null ? null : isoTime(shown.deadline),
  };
}
