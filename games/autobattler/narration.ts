import { itemAt } from 'turnkeep/kit';
import type { ShownEvent, AutobattlerView } from './schemas.ts';

export function narrateInEnglish(event: ShownEvent, view: AutobattlerView): string {
  const [hero, other] = namesIn(event, view);
  switch (event.type) {
    case 'fight-began':
      return `${hero} strikes first against ${other}.`;
    case 'blow-struck':
      return `${hero} hits ${other}${event.shielded ? ' through the shield' : ''} for ${event.damage}, leaving ${Math.max(0, event.lifeLeft)} life.`;
    case 'blow-dodged':
      return `${hero} swings, and ${other} dodges.`;
    case 'fight-won':
      return `${hero} defeats ${other}, takes ${event.gold} gold and gains ${event.exp} exp.`;
    case 'level-gained':
      return `${hero} reaches level ${event.level} and earns ${event.points} points.`;
    case 'fight-drawn':
      return 'Neither hero falls: the fight is a draw.';
  }
}

// Names stand only as subjects, in the present tense: Polish would decline them otherwise.
export function narrateInPolish(event: ShownEvent, view: AutobattlerView): string {
  const [hero, other] = namesIn(event, view);
  switch (event.type) {
    case 'fight-began':
      return `${hero} i ${other} stają do walki. Zaczyna ${hero}.`;
    case 'blow-struck':
      return `${hero} atakuje, ${other} ${event.shielded ? 'zasłania się tarczą i ' : ''}traci ${event.damage} pkt życia (zostaje ${Math.max(0, event.lifeLeft)}).`;
    case 'blow-dodged':
      return `${hero} atakuje, ${other} robi unik.`;
    case 'fight-won':
      return `${other} traci przytomność. ${hero} zdobywa ${event.gold} szt. złota i ${event.exp} pkt doświadczenia.`;
    case 'level-gained':
      return `${hero} awansuje na poziom ${event.level} i dostaje ${event.points} pkt do rozdania.`;
    case 'fight-drawn':
      return 'Nikt nie pada: remis.';
  }
}

/** The event's subject first. */
function namesIn(event: ShownEvent, { heroes }: AutobattlerView): [string, string] {
  const side = subjectOf(event);
  return [itemAt(heroes, side).name, itemAt(heroes, 1 - side).name];
}

function subjectOf(event: ShownEvent): number {
  if ('attacker' in event) return event.attacker;
  if ('winner' in event) return event.winner;
  if ('first' in event) return event.first;
  return 'hero' in event ? event.hero : 0;
}
