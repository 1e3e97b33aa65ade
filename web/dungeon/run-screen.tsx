import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted, formatNumber } from '../lib/format.ts';
import { useClient } from '../lib/session.ts';
import { useLoad } from '../lib/use-load.ts';
import { useWindowEvent } from '../lib/use-window-event.ts';
import { MatchLayout } from '../match/match-layout.tsx';
import { usePlayback } from '../match/use-playback.ts';
import { Button } from '../ui/button.tsx';
import { Figures, Panel } from '../ui/layout.tsx';
import { Failure } from '../ui/messages.tsx';
import { Encounter } from './encounter.tsx';
import { Leaderboard } from './leaderboard.tsx';
import { PlanDrawing } from './plan-drawing.tsx';
import { HEADINGS, roomTowards, survey, type Plan } from './survey.ts';
import type { LiveRun, Shown, View } from './types.ts';
import { useShortestRoute } from './use-shortest-route.ts';

const BEAT_MS = 420;

export function RunScreen({ live, view }: { live: LiveRun; view: View }): VNode {
  const { match } = live;
  const { dungeon } = useClient();
  const maps = useLoad(() => dungeon.catalog()).value?.maps;
  const playback = usePlayback(live.events, { beatMs: BEAT_MS, from: 'now' });
  const told = withArrival(playback.told, live.events);
  const plan = useMemo(() => survey(told), [told.length]);
  const [showsWhole, setShowsWhole] = useState(false);
  const isOver = match.status === 'finished' && told.length === live.events.length;
  const hasEscaped = isOver && match.outcome?.reason === 'exit';
  const route = useShortestRoute(match.id, hasEscaped);
  const open = match.legalMoves.map(({ room }) => room);

  function enter(room: string): void {
    const move = match.legalMoves.find((candidate) => candidate.room === room);
    if (!move) return;
    playback.skip();
    live.play(move);
  }

  useWindowEvent('keydown', (event) => {
    const room = roomForKey(event, plan, open);
    if (room === undefined) return;
    event.preventDefault();
    enter(room);
  });

  const mapName = maps?.find(({ id }) => id === view.map)?.name ?? 'the dungeon';
  const score = told.findLast((event) => 'score' in event)?.score ?? 0;
  return (
    <MatchLayout live={live} title={`${view.player} in ${mapName}`} told={told}>
      <div class="framed">
        <div class="toolbar">
          <Figures
            of={{ Score: formatNumber(score), Moves: formatNumber(view.moves), Room: view.room }}
          />
          {!isOver && (
            <Button tone="quiet" icon="map" onClick={() => setShowsWhole(!showsWhole)}>
              {showsWhole ? 'Follow me' : 'Whole map'}
            </Button>
          )}
        </div>
        <PlanDrawing
          plan={plan}
          open={open}
          route={route.rooms}
          showsWhole={showsWhole || isOver}
          onEnter={enter}
        />
        <Encounter told={told} />
        {open.length > 0 && <Doors view={view} open={open} isBusy={live.isBusy} onEnter={enter} />}
      </div>
      <Failure error={route.error} />
      {hasEscaped && (
        <div class="columns">
          <Panel title="The shortest way out">
            <ol class="route">
              {route.rooms.map((room) => (
                <li key={room}>{room}</li>
              ))}
            </ol>
            {route.rooms.length > 0 && (
              <p class="muted">
                {counted(route.rooms.length - 1, 'move')}, to this run's {view.moves}.
              </p>
            )}
          </Panel>
          <Leaderboard map={view.map} />
        </div>
      )}
    </MatchLayout>
  );
}

function Doors(props: {
  view: View;
  open: string[];
  isBusy: boolean;
  onEnter: (room: string) => void;
}): VNode {
  const isNew = (id: string): boolean =>
    props.view.doors.some(({ room, visited }) => room === id && !visited);
  return (
    <div class="toolbar">
      <div class="row" role="group" aria-label="Doors">
        {props.open.map((room, index) => (
          // Keyed by place, so that the keyboard's focus stays among the doors from room to room.
          <Button
            key={index}
            tone={isNew(room) ? 'primary' : undefined}
            label={`${isNew(room) ? 'Enter' : 'Return to'} ${room}`}
            isOff={props.isBusy}
            onClick={() => props.onEnter(room)}
          >
            <kbd>{index + 1}</kbd> {room}
          </Button>
        ))}
      </div>
      <small class="extra">Click a room, or use the arrow or number keys.</small>
    </div>
  );
}

/** The walker arrives at once; only what it meets there is told at a pace. */
function withArrival(told: Shown[], events: Shown[]): Shown[] {
  const arrived = events.findLastIndex(({ type }) => type === 'room-entered') + 1;
  return told.length < arrived ? events.slice(0, arrived) : told;
}

function roomForKey(event: KeyboardEvent, plan: Plan, open: string[]): string | undefined {
  const isForBrowser = event.altKey || event.ctrlKey || event.metaKey;
  const isReading = event.target instanceof Element && event.target.closest('[role=log]');
  if (isForBrowser || isReading || !plan.here) return undefined;
  const heading = Object.entries(HEADINGS).find(([key]) => key === event.key)?.[1];
  if (!heading) return open[Number(event.key) - 1];
  return roomTowards(
    heading,
    plan.here,
    open.flatMap((id) => plan.rooms.get(id) ?? []),
  )?.id;
}
