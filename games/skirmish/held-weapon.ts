import type { Balance } from './balance.ts';
import type { WeaponId } from './weapons.ts';

export interface HeldWeapon {
  id: WeaponId;
  /** Null for the arm, which never wears. */
  durability: number | null;
}

export function freshWeapon(balance: Balance, id: WeaponId): HeldWeapon {
  return { id, durability: balance.weapons[id].durability };
}

export function worn(weapon: HeldWeapon, wear: number): HeldWeapon {
  const { id, durability } = weapon;
  return durability === null ? weapon : { id, durability: Math.max(0, durability - wear) };
}

export function isBroken({ durability }: HeldWeapon): boolean {
  return durability === 0;
}

export function replacementFor(balance: Balance, { id }: HeldWeapon): HeldWeapon {
  return freshWeapon(balance, id === 'knife' ? 'arm' : 'knife');
}

export function attackOf(balance: Balance, weapon: HeldWeapon): number {
  const { attack, durability: whenNew } = balance.weapons[weapon.id];
  if (weapon.durability === null || whenNew === null) return attack;
  if (isBroken(weapon)) return 0;
  return weapon.durability / whenNew >= balance.soundShare ? attack : attack / 2;
}

export function rangeOf(balance: Balance, { id }: HeldWeapon): number {
  return balance.weapons[id].range;
}
