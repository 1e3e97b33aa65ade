import type { Balance } from './balance.ts';
import { ABILITY_IDS, type AbilityId } from './classes.ts';
import { LIMITS } from './limits.ts';
import type { Catalog } from './schemas.ts';

const ABILITIES: Record<AbilityId, { name: string; effect: string }> = {
  'aimed-shot': {
    name: 'Aimed shot',
    effect: "Hits harder from afar, and hardest at the weapon's full range.",
  },
  surge: {
    name: 'Surge',
    effect: 'While it has mana, two blows in five deal half as much again.',
  },
  'thick-skin': {
    name: 'Thick skin',
    effect: 'Takes half of every sixth hit.',
  },
  'mana-shield': {
    name: 'Mana shield',
    effect: 'Below half life, pays for one hit in five with mana, if it has enough.',
  },
  ward: {
    name: 'Ward',
    effect: 'Above half mana, spends 12 of it to take two thirds of a hit.',
  },
};

export function catalogOf({ classes, weapons, roundsToDraw }: Balance): Catalog {
  return {
    classes: Object.values(classes).map((fighterClass) => ({
      ...fighterClass,
      ability:
        fighterClass.abilities.map((id) => ABILITIES[id].effect).join(' ') || 'Has no ability.',
    })),
    weapons: Object.values(weapons),
    abilities: ABILITY_IDS.map((id) => ({ id, ...ABILITIES[id] })),
    limits: LIMITS,
    roundsToDraw,
  };
}
