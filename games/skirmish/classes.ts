import type { WeaponId } from './weapons.ts';

export const CLASS_IDS = [
  'player',
  'warrior',
  'archer',
  'mage',
  'dwarf',
  'crossbowman',
  'demiurge',
] as const;
export type ClassId = (typeof CLASS_IDS)[number];

export const ABILITY_IDS = ['aimed-shot', 'surge', 'thick-skin', 'mana-shield', 'ward'] as const;
export type AbilityId = (typeof ABILITY_IDS)[number];

export interface Stats {
  life: number;
  mana: number;
  speed: number;
  attack: number;
  agility: number;
  luck: number;
}

export interface FighterClass<Id extends ClassId = ClassId> {
  id: Id;
  name: string;
  stats: Stats;
  weapon: WeaponId;
  /** In the order in which they apply. */
  abilities: AbilityId[];
}

export type Player = FighterClass<'player'>;
export type Warrior = FighterClass<'warrior'>;
export type Archer = FighterClass<'archer'>;
export type Mage = FighterClass<'mage'>;
export type Dwarf = FighterClass<'dwarf'>;
export type Crossbowman = FighterClass<'crossbowman'>;
export type Demiurge = FighterClass<'demiurge'>;

const PLAYER: Player = {
  id: 'player',
  name: 'Player',
  stats: { life: 100, mana: 20, speed: 1, attack: 10, agility: 5, luck: 10 },
  weapon: 'arm',
  abilities: [],
};

const WARRIOR: Warrior = {
  id: 'warrior',
  name: 'Warrior',
  stats: { ...PLAYER.stats, life: 120, speed: 2 },
  weapon: 'sword',
  abilities: ['mana-shield'],
};

const ARCHER: Archer = {
  id: 'archer',
  name: 'Archer',
  stats: { ...PLAYER.stats, life: 80, mana: 35, attack: 5, agility: 10 },
  weapon: 'bow',
  abilities: ['aimed-shot'],
};

const MAGE: Mage = {
  id: 'mage',
  name: 'Mage',
  stats: { ...PLAYER.stats, life: 70, mana: 100, attack: 5, agility: 8 },
  weapon: 'staff',
  abilities: ['ward'],
};

const DWARF: Dwarf = {
  id: 'dwarf',
  name: 'Dwarf',
  stats: { ...WARRIOR.stats, life: 130, attack: 15, luck: 20 },
  weapon: 'axe',
  abilities: ['thick-skin', ...WARRIOR.abilities],
};

const CROSSBOWMAN: Crossbowman = {
  id: 'crossbowman',
  name: 'Crossbowman',
  stats: { ...ARCHER.stats, life: 85, attack: 8, agility: 20, luck: 15 },
  weapon: 'long-bow',
  abilities: ARCHER.abilities,
};

const DEMIURGE: Demiurge = {
  id: 'demiurge',
  name: 'Demiurge',
  stats: { ...MAGE.stats, life: 80, mana: 120, attack: 6, luck: 12 },
  weapon: 'storm-staff',
  abilities: ['surge', ...MAGE.abilities],
};

export const CLASSES: { [Id in ClassId]: FighterClass<Id> } = {
  player: PLAYER,
  warrior: WARRIOR,
  archer: ARCHER,
  mage: MAGE,
  dwarf: DWARF,
  crossbowman: CROSSBOWMAN,
  demiurge: DEMIURGE,
};
