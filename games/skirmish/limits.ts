/** What a setup may ask for, all in whole numbers. */
export const LIMITS = {
  fighters: { min: 2, max: 32 },
  position: { min: -1_000_000, max: 1_000_000 },
  life: { min: 1, max: 1_000_000 },
  mana: { min: 0, max: 1_000_000 },
  speed: { min: 0, max: 100 },
  attack: { min: 0, max: 10_000 },
  agility: { min: 0, max: 100 },
  luck: { min: 0, max: 100 },
} as const;
