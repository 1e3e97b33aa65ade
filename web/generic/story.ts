import type { GameEvent } from '../../core/engine/game.ts';
import type { Snapshot } from '../match/match-feed.ts';
import type { Line } from '../match/narration.tsx';
import { inWords } from '../text/in-words.ts';

/** A narrator's lines, or for a game without one its moves and events. The clock is told of in both. */
export function storyOf(
  { match: { seats }, log }: Snapshot<unknown, unknown, Pick<GameEvent, 'type'>>,
  names: readonly string[],
  isNarrated: boolean,
): Line[] {
  const movers = [...names];
  return log.flatMap(({ timedOut, extended, left, moves, events }) => {
    const lines: Line[] = [];
    if (timedOut)
      lines.push({ type: 'timed-out', text: `${names[timedOut.seat]} ran out of time.` });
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
