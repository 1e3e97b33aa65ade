// Which move a bot makes, once its search is over.
import type { Dice } from '../engine/dice.ts';
import { itemAt } from '../engine/lists.ts';
import type { Edge } from './tree.ts';

/** A careless bot picks among this share of the moves, the best first, and among no more than so many. */
const SHORTLIST = { share: 0.7, most: 5 };

/** The one that was tried most, since it kept doing best. */
export function bestChoice(edges: readonly Edge[], dice: Dice): Edge {
  return itemAt(ranked(edges, dice), 0);
}

/** It takes a win and avoids a loss that it has seen, but follows no plan. */
export function carelessChoice(edges: readonly Edge[], dice: Dice): Edge {
  const inOrder = ranked(edges, dice);
  const best = itemAt(inOrder, 0);
  const count = Math.min(SHORTLIST.most, Math.round(SHORTLIST.share * edges.length));
  const safe = inOrder.slice(0, count).filter((edge) => !losesAtOnce(edge));
  return best.hasAlwaysWon || safe.length === 0 ? best : dice.pick(safe);
}

function ranked(edges: readonly Edge[], dice: Dice): Edge[] {
  return dice
    .shuffle(edges)
    .sort(
      (first, second) =>
        Number(second.hasAlwaysWon) - Number(first.hasAlwaysWon) ||
        second.visits - first.visits ||
        second.reward - first.reward,
    );
}

function losesAtOnce({ next, reward, visits }: Edge): boolean {
  const replies = next?.choices.flatMap((choice) => choice?.edges ?? []) ?? [];
  // A teammate's win, or the seat's own in a turn of several moves, is no loss.
  return reward < visits / 2 && replies.some((reply) => reply.hasAlwaysWon);
}
