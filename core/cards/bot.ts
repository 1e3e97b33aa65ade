import { itemAt } from '../engine/lists.ts';
import { judge } from './bot-judgement.ts';
import { emptyPlan, extended, type Action, type Plan } from './bot-plan.ts';
import { answersTo, attacksOnHero, bestSummons, winningActions } from './bot-tactics.ts';
import { legalPlays } from './legal-moves.ts';
import { HERO, type Move, type View } from './schemas.ts';
import { activePlayer, attackOf, waitingPlayer, type Creature } from './state.ts';
import { isIdle } from './turns.ts';

/** How many candidates are carried from one enemy creature to the next. It bounds the search. */
const CANDIDATES_KEPT = 3;

/** A way to open the turn, with the whole turn that it leads to. */
interface Candidate {
  opening: Plan;
  wholeTurn: Plan;
  score: number;
}

/** The bot keeps no memory: it plans the rest of its turn, and makes that plan's first move. */
export function chooseMove(view: View): Move {
  const start = emptyPlan(view);
  const [first] = winningActions(start.game) ?? bestTurn(start);
  return first ?? { type: 'end-turn' };
}

/** Decides, for the most dangerous enemy creature first, how to answer it, if at all. */
function bestTurn(start: Plan): readonly Action[] {
  const enemies = waitingPlayer(start.game).board.toSorted(
    (first, second) => attackOf(second) - attackOf(first),
  );
  const candidates = enemies.reduce(bestWithAnswersTo, [candidateFrom(start)]);
  return itemAt(candidates, 0).wholeTurn.actions;
}

function bestWithAnswersTo(candidates: Candidate[], enemy: Creature): Candidate[] {
  const answering = candidates.flatMap(({ opening }) =>
    answersTo(enemy, activePlayer(opening.game)).map((answer) =>
      candidateFrom(extended(opening, answer)),
    ),
  );
  return [...candidates, ...answering]
    .sort((first, second) => second.score - first.score)
    .slice(0, CANDIDATES_KEPT);
}

/** What the opening leaves goes to the enemy hero and to new creatures. */
function candidateFrom(opening: Plan): Candidate {
  const player = activePlayer(opening.game);
  const developed = extended(opening, [...attacksOnHero(player), ...bestSummons(player)]);
  const wholeTurn = withSpareSpells(developed);
  return { opening, wholeTurn, score: judge(wholeTurn.game) };
}

/** Spare mana may burn the hero. To escape the penalty, any target will do, even one's own. */
function withSpareSpells(plan: Plan): Plan {
  const mustPlay = isIdle(activePlayer(plan.game));
  const best = legalPlays(plan.game)
    .filter(({ target }) => mustPlay || target === HERO)
    .map((play) => extended(plan, [play]))
    .reduce((kept, other) => (judge(other.game) > judge(kept.game) ? other : kept), plan);
  return best === plan ? plan : withSpareSpells(best);
}
