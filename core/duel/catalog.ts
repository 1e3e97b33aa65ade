import { READY_ARMOR_IDS, READY_ARMORS, READY_WEAPON_IDS, READY_WEAPONS } from './armory.ts';
import { mayCarry } from './fighter.ts';
import { DEFAULTS, LIMITS, TURNS_TO_DRAW } from './limits.ts';
import { ARENA_IDS, ARENA_NAMES, PROFESSION_IDS, PROFESSIONS, SKILLS } from './professions.ts';
import type { Catalog } from './schemas.ts';
import { LENGTHS, type TraitKind } from './weapons.ts';

const TRAITS: Record<TraitKind, { name: string; effect: string; fields: string[] }> = {
  critical: {
    name: 'Critical',
    effect: 'Triples the damage that gets past the defence.',
    fields: ['chance'],
  },
  poison: {
    name: 'Poison',
    effect: "Hurts at the start of the victim's turns, whatever its armour.",
    fields: ['chance', 'damage', 'times'],
  },
  fire: {
    name: 'Fire',
    effect: "Burns at the start of the victim's turns, whatever its armour.",
    fields: ['chance', 'damage', 'times'],
  },
  freeze: {
    name: 'Freeze',
    effect: 'Costs the victim every third turn.',
    fields: ['chance', 'times'],
  },
  stun: {
    name: 'Stun',
    effect: 'Costs the victim its next turns, and its parry meanwhile.',
    fields: ['chance', 'times'],
  },
};

function listed<Row>(table: Record<string, Row>): (Row & { id: string })[] {
  return Object.entries(table).map(([id, row]) => ({ id, ...row }));
}

export const catalog: Catalog = {
  professions: listed(PROFESSIONS).map((profession) => ({
    ...profession,
    weapons: READY_WEAPON_IDS.filter((id) => mayCarry(profession, READY_WEAPONS[id])),
    armors: profession.isSoldier ? READY_ARMOR_IDS : [],
  })),
  skills: listed(SKILLS),
  arenas: ARENA_IDS.map((id) => ({
    id,
    name: ARENA_NAMES[id],
    homeOf: PROFESSION_IDS.filter((profession) => PROFESSIONS[profession].homeArenas.includes(id)),
  })),
  lengths: listed(LENGTHS),
  traits: listed(TRAITS),
  weapons: listed(READY_WEAPONS),
  armors: listed(READY_ARMORS),
  limits: LIMITS,
  defaults: DEFAULTS,
  turnsToDraw: TURNS_TO_DRAW,
};
