import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { namesOf } from '../../core/engine/names.ts';
import { useGame, useGameClient } from '../game/game.ts';
import { useDraft } from '../game/use-draft.ts';
import { useTask } from '../hooks/use-task.ts';
import { TurnClock } from '../match/clocks.tsx';
import { Curtain } from '../match/curtain.tsx';
import { MatchLayout } from '../match/match-layout.tsx';
import type { LiveMatch } from '../match/use-match.ts';
import { formatList } from '../text/format.ts';
import { ConfirmButton } from '../ui/button.tsx';
import { CheckField, SelectField } from '../ui/fields.tsx';
import { Panel } from '../ui/layout.tsx';
import { Failure } from '../ui/messages.tsx';
import { DataView } from './data-view.tsx';
import { MovePicker } from './move-picker.tsx';

type Live = LiveMatch<unknown, unknown, { type: string }>;

interface PartProps {
  live: Live;
  names: readonly string[];
}

export function MatchScreen({ live }: { live: Live }): VNode {
  const game = useGame();
  const { seats, yourSeats, viewer, view, status } = live.match;
  const names = namesOf(seats);
  const isHotSeat = yourSeats.length > 1;
  const [usesCurtain, setUsesCurtain] = useDraft('curtain', false);
  const [liftedFor, setLiftedFor] = useState<number | null>(null);
  const isCurtained = isHotSeat && usesCurtain && !live.review && liftedFor !== viewer;
  const isPlaying = status === 'active' && !live.isPast;

  function toggleCurtain(isUsed: boolean): void {
    setLiftedFor(viewer);
    setUsesCurtain(isUsed);
  }

  if (isCurtained) {
    return (
      <MatchLayout live={live} title={game.title} told={[]}>
        <Curtain
          name={names[viewer ?? 0] ?? ''}
          action="Show my seat"
          onLift={() => setLiftedFor(viewer)}
        />
      </MatchLayout>
    );
  }
  return (
    <MatchLayout live={live} title={game.title} listsSeats={seats.length > 1}>
      {view !== null && (
        <Panel title={isHotSeat ? `As ${names[viewer ?? 0]} sees it` : 'The table'}>
          <DataView value={view} name="view" names={names} />
        </Panel>
      )}
      {isPlaying && (
        <div class="turn">
          <Turn live={live} names={names} />
        </div>
      )}
      <div class="row spread">
        {isHotSeat && <SeatChooser live={live} names={names} />}
        {isHotSeat && isPlaying && (
          <CheckField
            label="Hide the table between players"
            value={usesCurtain}
            onChange={toggleCurtain}
          />
        )}
        {isPlaying && yourSeats.some((seat) => !seats[seat]?.leftBy) && <Leave live={live} />}
      </div>
    </MatchLayout>
  );
}

function Turn({ live, names }: PartProps): VNode {
  const { toAct, viewer, yourSeats, legalMoves, window } = live.match;
  const isToAct = viewer !== null && toAct.includes(viewer);
  const isHotSeat = yourSeats.length > 1;
  const actors = isToAct ? names[viewer] : formatList(toAct.map((seat) => names[seat] ?? ''));
  function title(): string {
    if (window !== undefined) return `${isToAct && !isHotSeat ? 'You' : actors} may react`;
    if (!isToAct) return `Waiting for ${actors}`;
    return isHotSeat ? `${actors} to move` : 'Your turn';
  }
  const mayInterrupt = !isToAct && legalMoves.length > 0;
  return (
    <Panel title={title()} isLive aside={<TurnClock reading={live} />}>
      {mayInterrupt && <small>You can play these out of turn.</small>}
      {/* A new one for each seat, so that what one player chose is not shown to the next. */}
      {(isToAct || mayInterrupt) && (
        <MovePicker
          key={viewer}
          legalMoves={legalMoves}
          names={names}
          isBusy={live.isBusy}
          onPlay={live.play}
        />
      )}
    </Panel>
  );
}

function SeatChooser({ live, names }: PartProps): VNode {
  const seats = live.match.yourSeats.map((seat) => ({ id: String(seat), name: names[seat] ?? '' }));
  return (
    <SelectField
      label="See it as"
      options={[
        { id: '', name: live.review ? 'Whoever ended it' : 'Whoever is to move' },
        ...seats,
      ]}
      value={String(live.chosenSeat ?? '')}
      onChange={(seat) => live.chooseSeat(seat === '' ? undefined : Number(seat))}
    />
  );
}

function Leave({ live: { match, playKey } }: { live: Live }): VNode {
  const api = useGameClient();
  const task = useTask();
  const hasRivals = match.seats.some(
    ({ player }, seat) => player && !match.yourSeats.includes(seat),
  );
  return (
    <>
      <ConfirmButton
        action="Leave the match"
        icon="banner"
        warning={
          hasRivals ? 'You cannot come back, and you rank last.' : 'The match ends unfinished.'
        }
        resetKey={playKey}
        onConfirm={() => task.run(() => api.leave({ id: match.id }))}
      />
      <Failure error={task.error} />
    </>
  );
}
