import { counted } from 'turnkeep/kit';
import type { ShownEvent, DungeonView } from './schemas.ts';

const ARRIVALS = { start: 'starts in', first: 'enters', again: 'returns to' };

export function narrateInEnglish(event: ShownEvent, { player }: DungeonView): string {
  switch (event.type) {
    case 'room-entered':
      return `${player} ${ARRIVALS[event.visit]} room ${event.room}.`;
    case 'chest-opened': {
      const points = counted(event.points, 'point');
      const found = event.points < 0 ? `a trap, ${points}` : points;
      return `${player} opens ${beginsWithVowel(event.rarity) ? 'an' : 'a'} ${event.rarity} chest: ${found}.`;
    }
    case 'monster-met':
      return `${beginsWithVowel(event.monster) ? 'An' : 'A'} ${event.monster} of strength ${event.strength} attacks.`;
    case 'round-fought': {
      const result = event.won ? 'and wins' : `and wears it down to ${event.strengthLeft}`;
      return `Round ${event.round}: ${player} rolls ${event.roll} against ${event.strength} ${result}.`;
    }
    case 'monster-defeated':
      return `${player} defeats the ${event.monster}: ${counted(event.points, 'point')}.`;
    case 'exit-reached':
      return `${player} reaches the exit in ${counted(event.moves, 'move')} with ${counted(event.score, 'point')}.`;
  }
}

function beginsWithVowel(name: string): boolean {
  return /^[aeiou]/i.test(name);
}
