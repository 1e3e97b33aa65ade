// What the middle of the table tells the player, and asks them.
import type { ReactNode } from 'react';
import { Button } from 'turnkeep/ui';
import type { Catalog, LiveCardMatch, PlayerView, View } from './api.ts';
import { findCard } from './catalog.ts';
import { sourceOf, type Aim, type Question } from './use-aim.ts';

interface PromptProps {
  live: LiveCardMatch;
  view: View;
  catalog: Catalog;
  aim: Aim;
}

export function Prompt({ live, view, catalog, aim }: PromptProps): ReactNode {
  const { match, events } = live;
  const player = view.players[view.activeSeat];
  if (match.status === 'finished' || !player) return <p>The game is over.</p>;
  if (!match.legalMoves.some(({ type }) => type === 'end-turn')) {
    return <p>{live.isPast ? `It is ${player.hero}'s turn.` : `${player.hero} is thinking…`}</p>;
  }
  if (aim.question) return <p>{wordsOf(aim.question, player, catalog)}</p>;

  const { idlePenalty } = catalog.limits;
  const hasPlayed = events
    .slice(events.findLastIndex(({ type }) => type === 'turn-started'))
    .some(({ type }) => type === 'creature-played' || type === 'spell-cast');
  return (
    <>
      <p>{adviceOf(match.legalMoves, aim)}</p>
      {!hasPlayed && idlePenalty > 0 && (
        <small className="penalty">
          A turn without a card costs {idlePenalty} life
          {player.life <= idlePenalty && ', and so the game'}.
        </small>
      )}
    </>
  );
}

export function SpellQuestion(props: { question: Question; onCancel: () => void }): ReactNode {
  return (
    <span className="row question">
      <Button tone="danger" onClick={props.question.confirm}>
        Cast it
      </Button>
      <Button onClick={props.onCancel}>Cancel</Button>
    </span>
  );
}

function adviceOf(moves: LiveCardMatch['match']['legalMoves'], { isAiming }: Aim): string {
  if (isAiming) return 'Choose a target, or press the card again.';
  return moves.some(sourceOf)
    ? 'Your turn. Play a card, or pick an attacker.'
    : 'Your turn, with nothing left to play.';
}

function wordsOf(
  { spell, creature }: Question,
  { hand, board }: PlayerView,
  catalog: Catalog,
): string {
  const nameOf = (id: string): string | undefined => {
    const copy = [...(hand ?? []), ...board].find((held) => held.id === id);
    return copy && findCard(catalog, copy.catalogId)?.name;
  };
  return `Cast ${nameOf(spell)} at your own ${nameOf(creature)}?`;
}
