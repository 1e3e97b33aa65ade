// The one boundary between a stored match and what a viewer is given of it.
import { commitmentOf } from './dice.ts';
import {
  rulesAt,
  type Game,
  type GameTypes,
  type Outcome,
  type Seat,
  type Viewer,
} from './game.ts';
import {
  outcomeOf,
  seatsOf,
  seatsToAct,
  statusOf,
  viewerOf,
  type Match,
  type MatchStatus,
  type Revision,
  type SeatHolder,
} from './match.ts';

export type Narrated<Shown> = Shown & { text?: string };

export interface ShownEntry<T extends GameTypes> {
  version: number;
  at: number;
  moves: { seat: Seat; move: T['move'] }[];
  events: Narrated<T['shown']>[];
}

export interface ShownMatch<T extends GameTypes> {
  version: number;
  status: MatchStatus;
  createdAt: number;
  practice: boolean;
  deadline: number | null;
  seats: SeatHolder[];
  yourSeats: Seat[];
  toAct: Seat[];
  /** Null until the match has started. */
  view: T['view'] | null;
  legalMoves: T['move'][];
  events: Narrated<T['shown']>[];
  outcome: Outcome | null;
  dice: { commitment: string; seed: string | null };
}

export function showMatch<T extends GameTypes>(
  game: Game<T>,
  revision: Revision<T>,
  { player, language, now }: { player: string; language: string; now: number },
): ShownMatch<T> {
  const { match } = revision;
  const { stage, dice } = match;
  const rules = rulesAt(game, match.rulesVersion);
  const viewer = viewerOf(game, match, player);
  const outcome = outcomeOf(game, match);
  const started = stage.kind === 'started';
  return {
    version: revision.entry.version,
    status: statusOf(game, match),
    createdAt: match.createdAt,
    practice: match.practice,
    deadline: started && !outcome ? (rules.deadline?.(stage.state) ?? null) : null,
    seats: match.seats,
    yourSeats: seatsOf(match, player),
    toAct: seatsToAct(game, match),
    view: started ? rules.view(stage.state, viewer) : null,
    legalMoves: viewer === null || outcome ? [] : legalMovesOf(rules, match, viewer, now),
    events: showEvents(game, revision, viewer, language),
    outcome,
    dice: { commitment: commitmentOf(dice.seed), seed: outcome ? dice.seed : null },
  };
}

export function showEntry<T extends GameTypes>(
  game: Game<T>,
  revision: Revision<T>,
  viewer: Viewer,
  language: string,
): ShownEntry<T> {
  const rules = rulesAt(game, revision.match.rulesVersion);
  const { version, at } = revision.entry;
  const moves = revision.entry.moves.flatMap(({ seat, move }) => {
    const shown = rules.showMove ? rules.showMove(move, seat, viewer) : move;
    return shown ? [{ seat, move: shown }] : [];
  });
  return { version, at, moves, events: showEvents(game, revision, viewer, language) };
}

export function showEvents<T extends GameTypes>(
  game: Game<T>,
  { entry, match }: Revision<T>,
  viewer: Viewer,
  language: string,
): Narrated<T['shown']>[] {
  if (match.stage.kind !== 'started') return [];
  const rules = rulesAt(game, match.rulesVersion);
  const narrate = rules.narrators[language] ?? rules.narrators.en;
  const view = rules.view(match.stage.state, viewer);
  return entry.events
    .flatMap((event) => rules.show(event, viewer))
    .map((event) => {
      const text = narrate(event, view);
      return text === null ? event : { ...event, text };
    });
}

export function linesOf(events: readonly { text?: string | undefined }[]): string[] {
  return events.flatMap(({ text }) => text ?? []);
}

function legalMovesOf<T extends GameTypes>(
  rules: Game<T>,
  { stage }: Match<T>,
  seat: Seat,
  now: number,
): T['move'][] {
  if (stage.kind === 'started') return rules.legalMoves(stage.state, seat, now);
  return seat === 0 && rules.joining ? [rules.joining.withdrawal] : [];
}
