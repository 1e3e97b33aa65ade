import { CLASS_IDS } from '../../../games/skirmish/classes.ts';
import { LIMITS } from '../../../games/skirmish/limits.ts';

/** A crowd far from cell 0, with so much life and mana that nobody falls within 500 turns. */
export function largestSkirmish(longName, count = LIMITS.fighters.max) {
  const fighters = Array.from({ length: count }, (_, side) => ({
    name: longName(),
    class: CLASS_IDS.at(-1 - (side % CLASS_IDS.length)),
    position: LIMITS.position.min + side,
    stats: { life: LIMITS.life.max - side, mana: LIMITS.mana.max - side, speed: 3, attack: 999 },
  }));
  return { fighters };
}
