/** The numbers of the rule book. Changing one makes a new rules version. */
export const LIMITS = {
  fewestDeckCards: 20,
  mostDeckCards: 40,
  mostCopies: 3,
  mostHandCards: 10,
  mostCreatures: 5,
  heroLife: 40,
  firstPlayerCards: 3,
  secondPlayerCards: 4,
  /** Life lost by ending a turn in which no card was played. */
  idlePenalty: 2,
  manaSteps: [
    { fromTurn: 1, mana: 3 },
    { fromTurn: 5, mana: 7 },
    { fromTurn: 7, mana: 11 },
  ],
  mostTurnSeconds: 7 * 24 * 60 * 60,
};
