// A version is stored only if everyone can see it and someone can go on from it. Otherwise a player
// would be left with a match that they cannot play, and a clock that runs.
import { GameError } from './game-error.ts';
import { movesOf, type Match, type Revision, type Started } from './match.ts';
import { isDeserted } from './progress.ts';
import type { Rules } from './rules.ts';
import { legalMovesOf, showEvents, showMove, viewOf } from './sight.ts';

export class NobodyToAct extends GameError {}

/** Throws a GameError. */
export function assertPlayable(rules: Rules, revision: Revision, now = revision.change.at): void {
  const { change, match } = revision;
  const { stage, seats } = match;
  if (stage.kind !== 'started') return;
  if (!stage.outcome) assertSomeoneIsToAct(rules, match, stage);
  const winner = stage.outcome?.winner;
  // Only a lone player's match may have sides that are not seats, such as their fighters.
  if (winner && seats.length > 1 && !seats[winner.side]) {
    throw new GameError(rules.name, 'its `outcome` has a `winner` whose `side` is no seat.');
  }
  if (rules.isUnstored) return;
  const languages = Object.keys(rules.narrators);
  for (const viewer of [...seats.keys(), null]) {
    viewOf(rules, match, viewer);
    if (viewer !== null) legalMovesOf(rules, match, viewer, now);
    for (const language of ['en', ...languages]) showEvents(rules, revision, viewer, language);
    if (rules.showMove) for (const played of movesOf(change)) showMove(rules, played, viewer);
  }
}

function assertSomeoneIsToAct({ name }: Rules, { seats }: Match, { toAct, out }: Started): void {
  if (toAct.length === 0) {
    const mistake = seats.some(isDeserted)
      ? 'its `toAct` names no seat that is still held; `onLeave` must take a seat out of play.'
      : 'its `toAct` names no seat, although there is no `outcome`.';
    throw new NobodyToAct(name, mistake);
  }
  if (toAct.some((seat) => out?.includes(seat))) {
    throw new NobodyToAct(name, 'its `toAct` names a seat that `isOut` says is eliminated.');
  }
  if (toAct.some((seat) => seats[seat]?.player === null)) {
    throw new NobodyToAct(name, "a bot's seat is to act, but there is no `bot`.");
  }
}
