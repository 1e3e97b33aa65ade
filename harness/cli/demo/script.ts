import type { Client } from '../../../api/client.ts';
import type { MatchReply } from '../../../api/match-shapes.ts';

export type AnyMatch = MatchReply<unknown, unknown, object>;

export interface ScriptContext {
  client: Client;
  /** Prints a reply's narration, and gives the reply back. */
  narrate<Match extends AnyMatch>(this: void, match: Match): Match;
}

/** Plays one match of a game, and gives its last reply, or undefined if it could not start one. */
export type Script = (context: ScriptContext) => Promise<AnyMatch | undefined>;
