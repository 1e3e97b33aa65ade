// Reading a move that a player sends, beside the moves that the game has listed for them.
import { GameError } from './game-error.ts';
import type { Seat } from './game.ts';
import { parsingMove } from './guard.ts';
import { canonicalJson } from './json.ts';
import type { Match } from './match.ts';
import { RuleError } from './rule-error.ts';
import type { Rules } from './rules.ts';
import { legalMovesOf } from './sight.ts';
import { parseInput, parseTolerantly } from './validation/parse-input.ts';

export class BadlyListed extends GameError {}

/** Where and when a move was chosen. */
export interface Choice {
  match: Match;
  seat: Seat;
  now: number;
}

/** An unknown key is refused, unless the game itself listed the move with it. */
export function parseMove(rules: Rules, sent: unknown, choice?: Choice): unknown {
  const { move: schema } = rules.schemas;
  try {
    return parsingMove(rules, () => parseInput(schema, sent));
  } catch (error) {
    if (!(error instanceof RuleError && choice && listedAt(rules, choice).some(isSameAs(sent)))) {
      throw error;
    }
  }
  try {
    return parsingMove(rules, () => parseTolerantly(schema, sent));
  } catch (cause) {
    const mistake = 'its `legalMoves` lists a move that `schemas.move` refuses.';
    throw cause instanceof RuleError ? new BadlyListed(rules.name, mistake, { cause }) : cause;
  }
}

/** Whether the game itself offered this move. If it lists none, or fails to, it offers any. */
export function isOffered(rules: Rules, move: unknown, choice: Choice): boolean {
  if (!rules.legalMoves) return true;
  try {
    const listed = listedAt(rules, choice);
    if (listed.length === 0 || listed.some(isSameAs(move))) return true;
    const stored = parsingMove(rules, () => listed.map((other) => asStored(rules, other)));
    return stored.some(isSameAs(move));
  } catch (error) {
    if (error instanceof GameError) return true;
    throw error;
  }
}

/** What a strategy chooses among. One that picks at random would otherwise concede, or cheer for ever. */
export function movesInTurn(
  { outOfTurn }: Rules,
  state: unknown,
  seat: Seat,
  moves: readonly unknown[],
): readonly unknown[] {
  const inTurn = outOfTurn ? moves.filter((move) => !outOfTurn(state, seat, move)) : moves;
  return inTurn.length > 0 ? inTurn : moves;
}

function listedAt(rules: Rules, { match, seat, now }: Choice): readonly unknown[] {
  return legalMovesOf(rules, match, seat, now);
}

/** With the schema's defaults filled in. Undefined if the schema does not take it. */
function asStored({ schemas }: Rules, listed: unknown): unknown {
  try {
    return parseTolerantly(schemas.move, listed);
  } catch {
    return undefined;
  }
}

function isSameAs(move: unknown): (other: unknown) => boolean {
  const json = canonicalJson(move);
  return (other) => canonicalJson(other) === json;
}
