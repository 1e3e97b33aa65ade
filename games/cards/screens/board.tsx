import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { BotLevelBadge, Button, ConfirmButton, TurnClock } from 'turnkeep/ui';
import type { Catalog, LiveCardMatch, Move } from './api.ts';
import { viewAfter } from './earlier-view.ts';
import { CreatureRow, Hand, HeroPlate, type Tabletop } from './pieces.tsx';
import { Prompt, SpellQuestion } from './prompt.tsx';
import { partIn, Recap, StepCaption } from './rivals-turn.tsx';
import { useAim } from './use-aim.ts';
import type { BotTurn } from './use-bot-turn.ts';
import { useTableFocus } from './use-table-focus.ts';

interface BoardProps {
  live: LiveCardMatch;
  catalog: Catalog;
  botTurn: BotTurn;
}

export function Board({ live, catalog, botTurn }: BoardProps): ReactNode {
  const { match, view: latest } = live;
  const { step, told } = botTurn;
  const aim = useAim(step ? { ...live, match: { ...match, legalMoves: [] } } : live);
  const moment = `${match.version}/${told.length}`;
  const focus = useTableFocus(`${moment}/${aim.isAiming}/${aim.question?.creature}`);

  const legal = (type: Move['type']): Move | undefined =>
    match.legalMoves.find((move) => move.type === type);
  // Only a match that an earlier release stored can list a claim.
  const [endTurn, claim, concede] = [legal('end-turn'), legal('claim-timeout'), legal('concede')];

  // The table comes into the window for the bot's turn, and again for the player's draw after it.
  // Once the match is over, the result is scrolled to instead.
  const board = useRef<HTMLDivElement>(null);
  const shouldScroll = botTurn.isNew && (match.status === 'finished' ? !!step : !!endTurn);
  useLayoutEffect(() => {
    if (!shouldScroll || !board.current) return;
    const fits = board.current.offsetHeight <= innerHeight;
    board.current.scrollIntoView({ block: fits ? 'nearest' : 'start' });
  }, [match.version, !step]);

  // A creature that dies in a step stays until the next, so that the blow can be seen.
  const stepStart = told.length - (step?.length ?? 0);
  const standing = told.filter(({ type }, index) => index < stepStart || type !== 'creature-died');
  const view = step ? viewAfter(standing, live.events, latest, catalog) : latest;
  const nearSeat = match.viewer ?? 0;
  const farSeat = 1 - nearSeat;
  const [near, far] = [view.players[nearSeat], view.players[farSeat]];
  if (!near || !far) return null;

  const toAct = step ? [view.activeSeat] : match.toAct;
  const table: Tabletop = {
    catalog,
    aim,
    moment,
    latest: step ?? match.events,
    partOf: (id) => step && partIn(step, id, nearSeat),
  };
  return (
    <div className="stack tight" {...focus}>
      <div ref={board} className="framed board" data-aiming={aim.isAiming} data-playing={!!step}>
        <HeroPlate
          table={table}
          player={far}
          seat={farSeat}
          isEnemy
          isActive={toAct.includes(farSeat)}
          badge={<BotLevelBadge match={match} seat={farSeat} />}
        />
        <CreatureRow table={table} player={far} />
        <div className="midline">
          <div className="prompt" role="status">
            {step ? (
              <StepCaption key={moment} step={step} catalog={catalog} language={live.language} />
            ) : (
              <Prompt live={live} view={view} catalog={catalog} aim={aim} />
            )}
          </div>
          <TurnClock reading={live} />
          {claim && (
            <Button tone="primary" icon="crown" onClick={() => live.move(claim)}>
              Claim the win
            </Button>
          )}
          {/* Skip has a place of its own, or a click that came too late would end the turn. */}
          {step && (
            <Button icon="skip" onClick={botTurn.skip}>
              Skip
            </Button>
          )}
          {aim.question ? (
            <SpellQuestion question={aim.question} onCancel={aim.cancel} />
          ) : (
            (endTurn || (step && match.viewer !== null)) && (
              <span className="end-turn">
                <Button
                  tone="primary"
                  icon="check"
                  isDisabled={live.isBusy || step !== undefined}
                  onClick={() => endTurn && live.move(endTurn)}
                >
                  End turn
                </Button>
              </span>
            )
          )}
        </div>
        <CreatureRow table={table} player={near} />
        <HeroPlate
          table={table}
          player={near}
          seat={nearSeat}
          isEnemy={false}
          isActive={toAct.includes(nearSeat)}
        />
        <Hand table={table} player={near} />
        <Recap events={told} seat={farSeat} hero={far.hero} language={live.language} />
      </div>
      {concede && (
        <ConfirmButton
          action="Concede"
          icon="banner"
          resetKey={live.playKey}
          onConfirm={() => live.move(concede)}
        />
      )}
    </div>
  );
}
