/** Dice that give exactly these rolls, and fail on one too many or one outside its range. */
export function scriptedDice(...rolls) {
  const next = (isInRange, range) => {
    if (rolls.length === 0) throw new Error(`The script has no roll left for ${range}.`);
    const roll = rolls.shift();
    if (!isInRange(roll)) throw new Error(`The scripted roll ${roll} is not ${range}.`);
    return roll;
  };
  return {
    integer: (min, max) =>
      next((roll) => Number.isInteger(roll) && roll >= min && roll <= max, `${min} to ${max}`),
    fraction: () => next((roll) => roll >= 0 && roll < 1, 'a fraction'),
    get unused() {
      return rolls.length;
    },
  };
}

export function scriptedContext(...rolls) {
  return { dice: scriptedDice(...rolls), now: 0, fixed: [] };
}
