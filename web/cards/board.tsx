import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useRepeat } from '../lib/use-repeat.ts';
import { Button, ConfirmButton } from '../ui/button.tsx';
import { findCard } from './card-face.tsx';
import { Countdown } from '../ui/countdown.tsx';
import { Hand, HeroPlate, Rank, type Tabletop } from './pieces.tsx';
import type { Catalog, LiveGame, Move, View } from './types.ts';
import { sourceOf, useAim } from './use-aim.ts';

interface BoardProps {
  live: LiveGame;
  view: View;
  catalog: Catalog;
}

export function Board({ live, view, catalog }: BoardProps): VNode | null {
  const { match } = live;
  const aim = useAim(live);
  const board = useFocusKeeper(match.version, aim.isAiming);
  const nearSeat = match.viewer ?? 0;
  const farSeat = 1 - nearSeat;
  const [near, far] = [view.players[nearSeat], view.players[farSeat]];
  if (!near || !far) return null;

  const table: Tabletop = { catalog, aim, version: match.version, latest: match.events };
  const legal = (type: Move['type']): Move | undefined =>
    match.legalMoves.find((move) => move.type === type);
  const [endTurn, claim, concede] = [legal('end-turn'), legal('claim-timeout'), legal('concede')];
  // A limit that the server does not enforce passes with no new version, and so with no push.
  const awaitsClaim =
    match.deadline !== null && match.turnSeconds === null && concede && !endTurn && !claim;
  useRepeat(
    () => Date.now() > Date.parse(match.deadline ?? '') && live.refresh(),
    awaitsClaim ? 1000 : null,
  );
  const lastPlays = lastPlaysOf(farSeat, live, catalog);
  return (
    <>
      <div ref={board} class="framed board" data-aiming={aim.isAiming}>
        <HeroPlate
          table={table}
          side={far}
          seat={farSeat}
          isEnemy
          isActive={match.toAct.includes(farSeat)}
        />
        <Rank table={table} side={far} />
        <div class="midline">
          <p role="status">{promptOf(live, view, aim.isAiming)}</p>
          {match.deadline && <Countdown deadline={match.deadline} />}
          {claim && (
            <Button tone="primary" icon="crown" onClick={() => live.play(claim)}>
              Claim the win
            </Button>
          )}
          {endTurn && (
            <Button
              tone="primary"
              icon="check"
              isOff={live.isBusy}
              onClick={() => live.play(endTurn)}
            >
              End turn
            </Button>
          )}
        </div>
        <Rank table={table} side={near} />
        <HeroPlate
          table={table}
          side={near}
          seat={nearSeat}
          isEnemy={false}
          isActive={match.toAct.includes(nearSeat)}
        />
        <Hand table={table} side={near} />
      </div>
      <div class="row spread">
        <small>{lastPlays.length > 0 && `${far.hero} last played ${lastPlays.join(', ')}.`}</small>
        {concede && (
          <ConfirmButton
            action="Concede"
            icon="banner"
            about={match.version}
            onConfirm={() => live.play(concede)}
          />
        )}
      </div>
    </>
  );
}

function promptOf({ match, isPast }: LiveGame, view: View, isAiming: boolean): string {
  if (isPast) return `${view.players[view.activeSeat]?.hero} is to play.`;
  if (match.status === 'finished') return 'The game is over.';
  if (!match.yourSeats.includes(view.activeSeat)) {
    return `${view.players[view.activeSeat]?.hero} is thinking…`;
  }
  if (isAiming) return 'Choose a target, or press the card again.';
  return match.legalMoves.some(sourceOf)
    ? 'Your turn. Play a card, or pick a creature to attack with.'
    : 'Your turn, with nothing left to play.';
}

/** A spell leaves nothing on the table, and a bot's whole turn arrives at once. */
function lastPlaysOf(seat: number, { events }: LiveGame, catalog: Catalog): string[] {
  const own = events.filter((event) => event.seat === seat);
  return own
    .slice(own.findLastIndex(({ type }) => type === 'turn-started') + 1)
    .flatMap((event) => {
      if (event.type !== 'spell-cast' && event.type !== 'creature-played') return [];
      const { catalogId } = event.type === 'spell-cast' ? event.card : event.creature;
      return findCard(catalog, catalogId)?.name ?? [];
    });
}

/** Takes the keyboard to the targets, and catches it when the card that it was on leaves play. */
function useFocusKeeper(version: number, isAiming: boolean): RefObject<HTMLDivElement | null> {
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!isAiming && document.activeElement !== document.body) return;
    const wanted = [
      '[data-role=target]',
      '.hand [data-role=usable]',
      '[data-role=usable]',
      '.midline button',
    ];
    const found = wanted.map((selector) => board.current?.querySelector<HTMLElement>(selector));
    found.find(Boolean)?.focus({ preventScroll: true });
  }, [version, isAiming]);
  return board;
}
