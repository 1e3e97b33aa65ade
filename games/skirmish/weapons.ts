export const WEAPON_IDS = [
  'arm',
  'knife',
  'sword',
  'bow',
  'staff',
  'axe',
  'long-bow',
  'storm-staff',
] as const;
export type WeaponId = (typeof WEAPON_IDS)[number];

export interface Weapon<Id extends WeaponId = WeaponId> {
  id: Id;
  name: string;
  attack: number;
  /** Null for one that never wears. */
  durability: number | null;
  range: number;
}

export type Arm = Weapon<'arm'>;
export type Knife = Weapon<'knife'>;
export type Sword = Weapon<'sword'>;
export type Bow = Weapon<'bow'>;
export type Staff = Weapon<'staff'>;
export type Axe = Weapon<'axe'>;
export type LongBow = Weapon<'long-bow'>;
export type StormStaff = Weapon<'storm-staff'>;

const ARM: Arm = { id: 'arm', name: 'arm', attack: 1, durability: null, range: 1 };
const KNIFE: Knife = { id: 'knife', name: 'knife', attack: 5, durability: 300, range: 1 };
const SWORD: Sword = { id: 'sword', name: 'sword', attack: 25, durability: 500, range: 1 };
const BOW: Bow = { id: 'bow', name: 'bow', attack: 10, durability: 200, range: 3 };
const STAFF: Staff = { id: 'staff', name: 'staff', attack: 8, durability: 300, range: 2 };

const AXE: Axe = { ...SWORD, id: 'axe', name: 'axe', attack: 27, durability: 800 };
const LONG_BOW: LongBow = { ...BOW, id: 'long-bow', name: 'long bow', attack: 15, range: 4 };
const STORM_STAFF: StormStaff = {
  ...STAFF,
  id: 'storm-staff',
  name: 'storm staff',
  attack: 10,
  range: 3,
};

export const WEAPONS: { [Id in WeaponId]: Weapon<Id> } = {
  arm: ARM,
  knife: KNIFE,
  sword: SWORD,
  bow: BOW,
  staff: STAFF,
  axe: AXE,
  'long-bow': LONG_BOW,
  'storm-staff': STORM_STAFF,
};
