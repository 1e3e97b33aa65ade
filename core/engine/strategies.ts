// The moves that a game picks itself: those of its bots, and those for a seat that is out of time.
import { makeSideDice, type Dice } from './dice.ts';
import type { Seat } from './game.ts';
import { GameError } from './game-error.ts';
import { parsingMove } from './guard.ts';
import { movesInTurn } from './listed-moves.ts';
import type { Revision, Started } from './match.ts';
import { seatsToAct } from './progress.ts';
import { RuleError } from './rule-error.ts';
import type { Rules } from './rules.ts';
import { addMove } from './steps.ts';
import { parseTolerantly } from './validation/parse-input.ts';

/** Enough for bots to play a long match out among themselves, once every person is eliminated. */
const MAX_MOVES_IN_A_ROW = 5000;

const DICE_STREAMS = { bot: 'bots', onTimeout: 'timeouts' };

type StrategyName = keyof typeof DICE_STREAMS;

export class EndlessStrategy extends GameError {}

/** Plays for the bots until none of their seats is to act. */
export function addBotMoves(rules: Rules, start: Revision): Revision {
  const { seats } = start.match;
  if (!rules.bot || seats.every(({ player }) => player !== null)) return start;
  return playByStrategy(rules, start, 'bot', ({ match }) =>
    seatsToAct(match).find((seat) => seats[seat]?.player === null),
  );
}

/** Adds the strategy's moves for as long as `nextSeat` names a seat to move for. */
export function playByStrategy(
  rules: Rules,
  start: Revision,
  name: StrategyName,
  nextSeat: (revision: Revision) => Seat | undefined,
): Revision {
  const { seed, digest } = start.match.dice;
  const dice = makeSideDice(digest?.key ?? seed, `${DICE_STREAMS[name]}/${start.change.version}`);
  let revision = start;
  for (let count = 0; count <= MAX_MOVES_IN_A_ROW; count++) {
    const seat = nextSeat(revision);
    if (seat === undefined) return revision;
    revision = addChosenMove(rules, revision, { name, seat, dice });
  }
  const mistake = `its \`${name}\` never stops, and is still to act after ${MAX_MOVES_IN_A_ROW} moves in a row.`;
  throw new EndlessStrategy(rules.name, mistake);
}

function addChosenMove(
  rules: Rules,
  revision: Revision,
  { name, seat, dice }: { name: StrategyName; seat: Seat; dice: Dice },
): Revision {
  const { state } = revision.match.stage as Started;
  try {
    const listed = rules.legalMoves?.(state, seat, revision.change.at) ?? [];
    const legalMoves = movesInTurn(rules, state, seat, listed);
    const chosen = rules[name]?.(rules.view(state, seat), legalMoves, { dice });
    const move = parsingMove(rules, () => parseTolerantly(rules.schemas.move, chosen));
    return addMove(rules, revision, { seat, move });
  } catch (cause) {
    // The player whose move woke the bot has done nothing wrong, and must not see the bot's choice.
    if (!(cause instanceof RuleError)) throw cause;
    const mistake = `its \`${name}\` chose a move that the rules refuse.`;
    throw new GameError(rules.name, mistake, { cause });
  }
}
