// The ready kit of the first balance, which a setup may name by id.
import { DEFAULTS } from './limits.ts';
import type {
  Armor,
  LongWeapon,
  MediumWeapon,
  PlainWeapon,
  ShortWeapon,
  Trait,
  Weapon,
} from './weapons.ts';

const CRITICAL: Trait = { kind: 'critical', chance: 0.15 };
const POISON: Trait = { kind: 'poison', chance: 0.3, damage: 1, times: 4 };
const FIRE: Trait = { kind: 'fire', chance: 0.25, damage: 2, times: 2 };
const FREEZE: Trait = { kind: 'freeze', chance: 0.3, times: DEFAULTS.freezeTimes };
const STUN: Trait = { kind: 'stun', chance: 0.12, times: DEFAULTS.stunTimes };

/** Ready weapons hit equally hard, and so differ by length and trait alone. */
export const READY_WEAPON_ATTACK = 4;

function plain(name: string, chineseName: string, ...traits: Trait[]): PlainWeapon {
  const { skillChance } = DEFAULTS;
  return { name, chineseName, length: null, attack: READY_WEAPON_ATTACK, skillChance, traits };
}

function short(name: string, chineseName: string, ...traits: Trait[]): ShortWeapon {
  return { ...plain(name, chineseName, ...traits), length: 'short' };
}

function medium(name: string, chineseName: string, ...traits: Trait[]): MediumWeapon {
  return { ...plain(name, chineseName, ...traits), length: 'medium', defense: 2 };
}

function long(name: string, chineseName: string, ...traits: Trait[]): LongWeapon {
  return { ...plain(name, chineseName, ...traits), length: 'long', knockback: 1 };
}

export const READY_WEAPONS = {
  club: plain('Club', '优质木棒'),

  'emei-piercers': short('Emei Piercers', '峨眉刺'),
  'keen-dagger': short('Keen Dagger', '锋利匕首', CRITICAL),
  'venom-dagger': short('Venom Dagger', '淬毒匕首', POISON),
  'ember-dagger': short('Ember Dagger', '火焰匕首', FIRE),
  'frost-piercers': short('Frost Piercers', '冰雪峨眉刺', FREEZE),
  cosh: short('Cosh', '闷棍', STUN),

  sword: medium('Sword', '铁剑'),
  'keen-sword': medium('Keen Sword', '利剑', CRITICAL),
  'venom-sword': medium('Venom Sword', '优质毒剑', POISON),
  'flame-sword': medium('Flame Sword', '火焰剑', FIRE),
  'frost-sword': medium('Frost Sword', '寒冰剑', FREEZE),
  'stun-hammer': medium('Stun Hammer', '晕锤', STUN),
  'inferno-sword': medium(
    'Inferno Sword',
    '超级火焰剑',
    { kind: 'fire', chance: 0.2, damage: 2, times: 3 },
    { kind: 'fire', chance: 0.3, damage: 5, times: 2 },
  ),

  spear: long('Spear', '长枪'),
  'keen-halberd': long('Keen Halberd', '方天画戟', CRITICAL),
  'serpent-spear': long('Serpent Spear', '毒蛇矛', POISON),
  'flame-lance': long('Flame Lance', '火尖枪', FIRE),
  'frost-lance': long('Frost Lance', '寒冰枪', FREEZE),
  'great-maul': { ...long('Great Maul', '长柄大锤', STUN), knockback: 2 },
} satisfies Record<string, Weapon>;

export const READY_ARMORS = {
  leather: { name: 'Leather Armour', defense: 1 },
  chainmail: { name: 'Chain Mail', defense: 2 },
  plate: { name: 'Plate Armour', defense: 4 },
} satisfies Record<string, Armor>;

export type ReadyWeaponId = keyof typeof READY_WEAPONS;
export const READY_WEAPON_IDS = Object.keys(READY_WEAPONS) as ReadyWeaponId[];
export type ReadyArmorId = keyof typeof READY_ARMORS;
export const READY_ARMOR_IDS = Object.keys(READY_ARMORS) as ReadyArmorId[];
