// The moves that a game picks itself: those of its bots, and those for a seat that is out of time.
import { makeSideDice, type Dice } from './dice.ts';
import type { Seat } from './game.ts';
import { GameError } from './game-error.ts';
import { noteRule, parsingMove } from './guard.ts';
import { movesInTurn } from './listed-moves.ts';
import type { BotLevel, Revision, Started } from './match.ts';
import { seatsToAct } from './progress.ts';
import { RuleError } from './rule-error.ts';
import { hasBot, type Rules } from './rules.ts';
import { addMove } from './steps.ts';
import { parseTolerantly } from './validation/parse-input.ts';

/** Enough for bots to play a long match out among themselves, once every person is eliminated. */
const MAX_MOVES_IN_A_ROW = 5000;

const DICE_STREAMS = { bot: 'bots', onTimeout: 'timeouts' };

/** All that a strategy may know. */
export interface Position {
  view: unknown;
  legalMoves: readonly unknown[];
  seat: Seat;
  seatCount: number;
  now: number;
  dice: Dice;
}

/** Gives the bots of one version, which share its budget. */
export type Search = (rules: Rules) => (position: Position, level: BotLevel) => unknown;

interface Strategy {
  /** The member to blame. */
  name: keyof typeof DICE_STREAMS;
  choose: (position: Position) => unknown;
}

export class EndlessStrategy extends GameError {}

/** Plays for the bots until none of their seats is to act. */
export function addBotMoves(rules: Rules, start: Revision): Revision {
  const { seats, botLevel } = start.match;
  if (!hasBot(rules) || seats.every(({ player }) => player !== null)) return start;
  return playByStrategy(rules, start, botOf(rules, botLevel), ({ match }) =>
    seatsToAct(match).find((seat) => seats[seat]?.player === null),
  );
}

export function ownStrategy(rules: Rules, name: Strategy['name']): Strategy {
  return {
    name,
    choose: ({ view, legalMoves, dice }) => rules[name]?.(view, legalMoves, { dice }),
  };
}

/** A fix of the rules may have taken `imagine` away from a match that has a level. */
function botOf(rules: Rules, level: BotLevel | undefined): Strategy {
  if (!rules.imagine || (rules.bot && !level)) return ownStrategy(rules, 'bot');
  const search = rules.search?.(rules);
  const choose = (position: Position): unknown => {
    if (!search)
      throw new Error(`${rules.name} is being run without the search that its bots need.`);
    noteRule('bot');
    return search(position, level ?? 'medium');
  };
  return { name: 'bot', choose };
}

/** Adds the strategy's moves for as long as `nextSeat` names a seat to move for. */
export function playByStrategy(
  rules: Rules,
  start: Revision,
  strategy: Strategy,
  nextSeat: (revision: Revision) => Seat | undefined,
): Revision {
  const { seed, digest } = start.match.dice;
  const { name } = strategy;
  const dice = makeSideDice(digest?.key ?? seed, `${DICE_STREAMS[name]}/${start.change.version}`);
  let revision = start;
  for (let count = 0; count <= MAX_MOVES_IN_A_ROW; count++) {
    const seat = nextSeat(revision);
    if (seat === undefined) return revision;
    revision = addChosenMove(rules, revision, strategy, { seat, dice });
  }
  const mistake = `its \`${name}\` never stops, and is still to act after ${MAX_MOVES_IN_A_ROW} moves in a row.`;
  throw new EndlessStrategy(rules.name, mistake);
}

function addChosenMove(
  rules: Rules,
  revision: Revision,
  { name, choose }: Strategy,
  { seat, dice }: Pick<Position, 'seat' | 'dice'>,
): Revision {
  const { stage, seats } = revision.match;
  const { state } = stage as Started;
  const now = revision.change.at;
  try {
    const listed = rules.legalMoves?.(state, seat, now) ?? [];
    const legalMoves = movesInTurn(rules, state, seat, listed);
    const chosen = choose({
      view: rules.view(state, seat),
      legalMoves,
      seat,
      seatCount: seats.length,
      now,
      dice,
    });
    const move = parsingMove(rules, () => parseTolerantly(rules.schemas.move, chosen));
    return addMove(rules, revision, { seat, move });
  } catch (cause) {
    // The player whose move woke the bot has done nothing wrong, and must not see the bot's choice.
    if (!(cause instanceof RuleError)) throw cause;
    const mistake = `its \`${name}\` chose a move that the rules refuse.`;
    throw new GameError(rules.name, mistake, { cause });
  }
}
