import type { GameEvent } from '../../core/engine/game.ts';
import { inWords } from '../lib/in-words.ts';
import type { Snapshot } from '../match/match-feed.ts';
import type { Line } from '../match/narration.tsx';

/** A narrator's lines, or for a game without one its moves and events. The clock is told of in both. */
export function storyOf(
  { match, log }: Snapshot<unknown, unknown, Pick<GameEvent, 'type'>>,
  names: readonly string[],
  isNarrated: boolean,
): Line[] {
  const { seats } = match;
  return log.flatMap(({ timedOut, left, moves, events }) => {
    const late = timedOut
      ? [{ type: 'timed-out', text: `${names[timedOut.seat]} ran out of time.` }]
      : [];
    if (isNarrated) return [...late, ...events];
    const leaver = names[seats.findIndex(({ leftBy }) => leftBy && leftBy === left?.player)];
    return [
      ...late,
      ...(leaver === undefined ? [] : [{ type: 'left', text: `${leaver} left the match.` }]),
      ...moves.map(({ seat, move }) => ({
        type: 'moved',
        text: `${names[seat]} – ${inWords(move, names)}`,
      })),
      ...events.map((event) => ({ type: event.type, text: inWords(event, names) })),
    ];
  });
}
