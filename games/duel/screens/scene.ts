import { formatCount, titled, type Look } from 'turnkeep/ui';
import { formatSigned } from '../../shared/screens/format.ts';
import {
  versusTitle,
  type BattleScene,
  type Combatant,
  type Landscape,
} from '../../shared/screens/scene.ts';
import type { Fighter, MatchEvent, View } from './api.ts';

const HEADGEAR = {
  commoner: 'hair',
  assassin: 'hood',
  warrior: 'helmet',
  knight: 'plume',
} as const;
const WEAPONS = { short: 'dagger', medium: 'sword', long: 'spear' } as const;

const LANDSCAPES: Record<NonNullable<View['arena']>, Landscape> = {
  rooftop: 'town',
  alley: 'town',
  courtyard: 'keep',
  avenue: 'keep',
  battlefield: 'forest',
  pass: 'peaks',
};

const STATUSES = {
  poison: { icon: 'drop', tone: 'green', name: 'Poisoned' },
  fire: { icon: 'flame', tone: 'orange', name: 'Burning' },
  freeze: { icon: 'snowflake', tone: 'blue', name: 'Frozen' },
  stun: { icon: 'spark', tone: 'gold', name: 'Stunned' },
} as const;

const MAX_BLOWS_SHOWN = 4;

export function lookOf(
  profession: Fighter['profession'] | undefined,
  weapon: { length?: keyof typeof WEAPONS | null } | null | undefined,
): Look {
  return {
    headgear: HEADGEAR[profession ?? 'commoner'],
    weapon: weapon ? WEAPONS[weapon.length ?? 'medium'] : 'none',
  };
}

export function sceneOf(view: View, events: MatchEvent[]): BattleScene {
  const { arena, turn, distance, next, fighters } = view;
  const latest = lastTurnOf(events);
  const caption = [
    arena && titled(arena),
    `Turn ${turn}`,
    `${formatCount(distance, 'step')} apart`,
  ];
  return {
    title: versusTitle(fighters),
    landscape: arena ? LANDSCAPES[arena] : 'peaks',
    caption: caption.filter(Boolean).join(' · '),
    beat: turn,
    next,
    ruler: 'plain',
    combatants: fighters.map((fighter, side) => ({
      name: fighter.name,
      summary: summaryOf(fighter),
      look: lookOf(fighter.profession, fighter.weapon),
      position: side * distance,
      life: fighter.life,
      fullLife: fighter.startingLife,
      status: statusOf(fighter),
      hasJustStruck: latest.some((event) => event.type === 'attacked' && event.attacker === side),
      callout: calloutOf(side, latest),
    })),
  };
}

/** The fighters take turns, so the last one began after the other fighter last acted. */
function lastTurnOf(events: MatchEvent[]): MatchEvent[] {
  const deeds = events.filter((event) => event.type !== 'defeated' && event.type !== 'drawn');
  const actors = deeds.map((deed) => (deed.type === 'attacked' ? deed.attacker : deed.fighter));
  return deeds.slice(actors.findLastIndex((actor) => actor !== actors.at(-1)) + 1);
}

function summaryOf({ profession, attack, weapon, armor }: Fighter): string {
  const kit = [weapon?.name, armor && (armor.name ?? `Defense ${armor.defense}`)];
  return [titled(profession ?? 'commoner'), `Attack ${attack}`, ...kit].filter(Boolean).join(' · ');
}

function statusOf({ status }: Fighter): Combatant['status'] {
  if (!status) return undefined;
  const { icon, tone, name } = STATUSES[status.kind];
  return { icon, tone, text: `${name} ×${status.times}` };
}

function calloutOf(side: number, latest: MatchEvent[]): string | undefined {
  const damages = latest.flatMap((event) => damagesTo(side, event)).slice(-MAX_BLOWS_SHOWN);
  if (damages.length > 0) return damages.map((damage) => formatSigned(-damage)).join(' ');
  const isHeld = latest.some((event) => event.type === 'turn-lost' && event.fighter === side);
  return isHeld ? 'Turn lost' : undefined;
}

function damagesTo(side: number, event: MatchEvent): number[] {
  if (event.type === 'status-damage') return event.fighter === side ? [event.damage] : [];
  if (event.type !== 'attacked') return [];
  const { defender, blow, skill } = event;
  if (defender === side)
    return [blow.damage, ...(skill?.kind === 'combo' ? [skill.blow.damage] : [])];
  const counters = skill?.kind === 'parry' ? skill.counters : [];
  return counters.flatMap((counter) => (counter.kind === 'blow' ? counter.blow.damage : []));
}
