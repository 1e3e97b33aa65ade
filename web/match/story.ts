import type { Snapshot } from '../../api/store/match-feed.ts';
import type { GameEvent } from '../../core/engine/game.ts';
import { namesOf } from '../../core/engine/names.ts';
import { inWords } from '../text/in-words.ts';
import type { Line } from './narration.tsx';
import { offerStoryOf } from './offer-story.ts';

/** A narrator's lines, or without one the moves and events. Both tell of the clock and of offers. */
export function storyOf(
  snapshot: Snapshot<unknown, unknown, Pick<GameEvent, 'type'>>,
  isNarrated: boolean,
): Line[] {
  const { seats, turnSeconds } = snapshot.match;
  const names = namesOf(seats);
  const movers = [...names];
  const offers = offerStoryOf(snapshot);
  return snapshot.log.flatMap(({ version, timedOut, extended, left, moves, events }) => {
    const lines: Line[] = (offers.get(version) ?? []).map((text) => ({ type: 'offer', text }));
    if (timedOut) {
      const cause = { isOut: left !== undefined, hasLimit: turnSeconds !== null };
      lines.push({ type: 'timed-out', text: describeTimeout(names[timedOut.seat] ?? '', cause) });
    }
    for (const seat of extended?.seats ?? [])
      lines.push({ type: 'extended', text: `${names[seat]} gets more time, after an outage.` });
    if (isNarrated) return [...lines, ...events];
    const leaver = left ? seats.findIndex(({ leftBy }) => leftBy === left.player) : -1;
    if (leaver !== -1) {
      lines.push({
        type: 'left',
        text: `${names[leaver]} ${timedOut ? 'is out' : 'left the match'}.`,
      });
      movers[leaver] = `The bot for ${names[leaver]}`;
    }
    return [
      ...lines,
      ...moves.map(({ seat, move }) => ({
        type: 'moved',
        text: `${movers[seat]} – ${inWords(move, names)}`,
      })),
      ...events.map((event) => ({ type: event.type, text: inWords(event, names) })),
    ];
  });
}

/** The log does not tell a window's end from a limit's, so where it may be either, nobody is blamed. */
function describeTimeout(name: string, cause: { isOut: boolean; hasLimit: boolean }): string {
  if (cause.isOut) return `${name} ran out of time.`;
  return cause.hasLimit
    ? `The time passed, so a move was made for ${name}.`
    : `${name} let the chance to react pass.`;
}
