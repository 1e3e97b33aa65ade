// What a game's rules show one viewer. A version is shown to everyone before it is stored, and the
// reply, the pushes and the log then use the same answers.
import { frozenCopyOf } from './copy.ts';
import { teamsIn } from './facts.ts';
import { rulesAt } from './find-rules.ts';
import { GameError } from './game-error.ts';
import type { GameEvent, Seat, Viewer } from './game.ts';
import { isSameJson } from './json.ts';
import type { Match, PlayedMove, Revision } from './match.ts';
import { memoize } from './memoize.ts';
import { namesOf } from './names.ts';
import { isDeserted, teamsOf } from './progress.ts';
import type { Rules } from './rules.ts';

export type NarratedEvent<Event = GameEvent> = Event & { text?: string | undefined };

const answersOf = memoize((_rules: Rules) =>
  memoize((_subject: Match | Revision) => new Map<string, unknown>()),
);

const contextOf = memoize((seats: Match['seats']) => frozenCopyOf({ names: namesOf(seats) }));

function remembered<Answer>(
  rules: Rules,
  subject: Match | Revision,
  question: string,
  ask: () => Answer,
): Answer {
  const answers = answersOf(rules)(subject);
  if (!answers.has(question)) answers.set(question, rules.timed(ask));
  return answers.get(question) as Answer;
}

/** Undefined until the match has started. */
export function viewOf(rules: Rules, match: Match, seat: Viewer): unknown {
  const { stage } = match;
  if (stage.kind !== 'started') return undefined;
  const viewer = rules.hidesNothing ? null : seat;
  return remembered(rules, match, `view ${viewer}`, () => rules.view(stage.state, viewer));
}

export function legalMovesOf(
  rules: Rules,
  match: Match,
  seat: Seat,
  now: number,
): readonly unknown[] {
  const { stage } = match;
  const { legalMoves, outOfTurn } = rules;
  if (stage.kind !== 'started' || stage.outcome) return [];
  const isToAct = stage.toAct.includes(seat);
  if (!legalMoves || !(isToAct || outOfTurn) || isDeserted(match.seats[seat])) return [];
  return remembered(rules, match, `moves ${seat} ${now}`, () => {
    const moves = legalMoves(stage.state, seat, now);
    return isToAct ? moves : moves.filter((move) => outOfTurn?.(stage.state, seat, move));
  });
}

/**
 * Teams may be a secret, as among werewolves. They cannot be if `teamOf` gives the same ones without
 * being shown the state.
 */
export function areTeamsPublic(rules: Rules, match: Match): boolean {
  if (rules.hidesNothing) return true;
  return remembered(rules, match, 'teams', () => {
    try {
      return isSameJson(teamsIn(rules, undefined, match.seats), teamsOf(match));
    } catch (error) {
      if (error instanceof GameError) return false;
      throw error;
    }
  });
}

export function showEvents(
  game: Rules,
  revision: Revision,
  seat: Viewer,
  language = 'en',
): NarratedEvent[] {
  const { change, match } = revision;
  if (change.events.length === 0) return [];
  const rules = rulesAt(game, change.madeBy ?? match);
  const viewer = rules.hidesNothing ? null : seat;
  const events = showEachEvent(rules, revision, viewer).flat();
  const { narrators } = rules;
  const narrate = narrators[language] ?? narrators.en ?? Object.values(narrators)[0];
  if (!narrate || events.length === 0) return events;
  return remembered(rules, revision, `story ${viewer} ${language}`, () => {
    const view = viewOf(rules, match, viewer);
    const context = contextOf(match.seats);
    return events.map((event) => {
      const text = narrate(event, view, context);
      return typeof text === 'string' ? { ...event, text } : event;
    });
  });
}

/** At index N, how many events the viewer is shown for the first N that the version has stored. */
export function countShownEvents(game: Rules, revision: Revision, seat: Viewer): number[] {
  const { change, match } = revision;
  if (change.events.length === 0) return [0];
  const rules = rulesAt(game, change.madeBy ?? match);
  const shown = showEachEvent(rules, revision, rules.hidesNothing ? null : seat);
  let count = 0;
  return [0, ...shown.map(({ length }) => (count += length))];
}

/** A stored event may be hidden, or shown as several. */
function showEachEvent(rules: Rules, revision: Revision, viewer: Viewer): (readonly GameEvent[])[] {
  return remembered(rules, revision, `events ${viewer}`, () =>
    revision.change.events.map((event) => showEvent(rules, event, viewer)),
  );
}

/** While the move is still secret. The list is empty if the viewer is told nothing of it. */
export function showMove(rules: Rules, { seat, move }: PlayedMove, viewer: Viewer): PlayedMove[] {
  if (!rules.showMove) return rules.publicMoves || seat === viewer ? [{ seat, move }] : [];
  const shown = rules.showMove(move, seat, viewer) ?? null;
  return shown === null ? [] : [{ seat, move: shown }];
}

function showEvent({ show }: Rules, event: GameEvent, viewer: Viewer): readonly GameEvent[] {
  const isVisible = ({ visibleTo }: GameEvent): boolean =>
    visibleTo === undefined || (viewer !== null && visibleTo.includes(viewer));
  if (!isVisible(event)) return [];
  return (show ? show(event, viewer).filter(isVisible) : [event]).map(withoutAudience);
}

/** Who else is told may be a secret itself. */
function withoutAudience(event: GameEvent): GameEvent {
  if (event.visibleTo === undefined) return event;
  const { visibleTo: _seats, ...rest } = event;
  return rest;
}
