import { WEAPONS, type WeaponId } from './weapons.ts';

/** Below this share of its durability, a weapon gives half its attack. */
const SOUND_SHARE = 0.3;

export interface HeldWeapon {
  id: WeaponId;
  /** Null for the arm, which never wears. */
  durability: number | null;
}

export function freshWeapon(id: WeaponId): HeldWeapon {
  return { id, durability: WEAPONS[id].durability };
}

export function worn(weapon: HeldWeapon, wear: number): HeldWeapon {
  const { id, durability } = weapon;
  return durability === null ? weapon : { id, durability: Math.max(0, durability - wear) };
}

export function isBroken({ durability }: HeldWeapon): boolean {
  return durability === 0;
}

export function replacementFor({ id }: HeldWeapon): HeldWeapon {
  return freshWeapon(id === 'knife' ? 'arm' : 'knife');
}

export function attackOf(weapon: HeldWeapon): number {
  const { attack, durability: whenNew } = WEAPONS[weapon.id];
  if (weapon.durability === null || whenNew === null) return attack;
  if (isBroken(weapon)) return 0;
  return weapon.durability / whenNew >= SOUND_SHARE ? attack : attack / 2;
}

export function rangeOf({ id }: HeldWeapon): number {
  return WEAPONS[id].range;
}
