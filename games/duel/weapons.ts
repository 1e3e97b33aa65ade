export const LENGTH_IDS = ['short', 'medium', 'long'] as const;
export type Length = (typeof LENGTH_IDS)[number];

export const HARMFUL_STATUSES = ['poison', 'fire'] as const;
export const HINDERING_STATUSES = ['freeze', 'stun'] as const;
export const TRAIT_KINDS = ['critical', ...HARMFUL_STATUSES, ...HINDERING_STATUSES] as const;
export type TraitKind = (typeof TRAIT_KINDS)[number];
export type StatusKind = Exclude<TraitKind, 'critical'>;

export type StatusTrait =
  | { kind: (typeof HARMFUL_STATUSES)[number]; chance: number; damage: number; times: number }
  | { kind: 'freeze'; chance: number; times: number }
  | { kind: 'stun'; chance: number; times: number };

export type Trait = { kind: 'critical'; chance: number } | StatusTrait;

interface WeaponOfLength<Size extends Length | null> {
  name: string;
  /** Only a ready weapon has one; a name from a setup serves in every language. */
  chineseName?: string;
  length: Size;
  attack: number;
  skillChance: number;
  traits: Trait[];
}

/** Any soldier may carry it, and it has no skill. */
export type PlainWeapon = WeaponOfLength<null>;

export type ShortWeapon = WeaponOfLength<'short'>;

export interface MediumWeapon extends WeaponOfLength<'medium'> {
  /** Counts only against a parried blow. */
  defense: number;
}

export interface LongWeapon extends WeaponOfLength<'long'> {
  knockback: number;
}

export type Weapon = PlainWeapon | ShortWeapon | MediumWeapon | LongWeapon;

export interface Armor {
  name: string | null;
  defense: number;
}
