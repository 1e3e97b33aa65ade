/**
 * What a setup may ask for. Statuses stack without a cap of their own: four blows a turn for
 * 1,000 turns keep even the strongest poison to eight digits.
 */
export const LIMITS = {
  distance: { min: 1, max: 10 },
  life: { min: 1, max: 1_000_000 },
  attack: { min: 0, max: 10_000 },
  defense: { min: 0, max: 10_000 },
  knockback: { min: 1, max: 2 },
  traits: { min: 0, max: 8 },
  chance: { min: 0, max: 1 },
  damage: { min: 0, max: 10_000 },
  times: { min: 1, max: 1000 },
} as const;

export const DEFAULTS = {
  distance: 1,
  skillChance: 0.25,
  defense: 0,
  knockback: 1,
  freezeTimes: 1,
  stunTimes: 2,
} as const;
