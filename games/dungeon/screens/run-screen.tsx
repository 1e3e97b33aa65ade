import { useMemo, useState, type ReactNode } from 'react';
import {
  Button,
  Failure,
  Figures,
  formatCount,
  formatNumber,
  MatchLayout,
  Panel,
  useShortcuts,
} from 'turnkeep/ui';
import { usePlayback } from '../../shared/screens/use-playback.ts';
import type { LiveRun, View } from './api.ts';
import { ARROW_SIGNS, doorsTo, isDoorKey, type Door } from './doors.ts';
import { Encounter } from './encounter.tsx';
import { Leaderboard } from './leaderboard.tsx';
import { PlanDrawing } from './plan-drawing.tsx';
import { planOf } from './plan.ts';
import { useMapLink } from './use-map-link.ts';
import { useMap } from './use-map.ts';
import { useShortestRoute } from './use-shortest-route.ts';

const BEAT_MS = 420;

export function RunScreen(live: LiveRun): ReactNode {
  const { match, view } = live;
  const mapName = useMap(view.map).value?.name ?? 'the dungeon';
  const mapLink = useMapLink(view.map);
  // The walker arrives at once; only what it meets there is told at a pace.
  const toldAtOnce = live.events.findLastIndex(({ type }) => type === 'room-entered') + 1;
  const playback = usePlayback(live.events, { beatMs: BEAT_MS, from: 'now', toldAtOnce });
  const { told } = playback;
  const isOver = match.status === 'finished' && !playback.isPlaying;
  const hasEscaped = told.some(({ type }) => type === 'exit-reached');
  const route = useShortestRoute(match.id, hasEscaped);
  const plan = useMemo(() => planOf(told, route.rooms), [told.length, route.rooms.length]);
  const [showsWhole, setShowsWhole] = useState(false);
  const open = match.legalMoves.map(({ room }) => room);
  const doors = doorsTo(open, plan);

  function enter(room: string): void {
    playback.skip();
    live.move({ type: 'go', room });
  }

  useShortcuts((key) => {
    // In the narration, the arrow keys scroll.
    if (document.activeElement?.closest('[role=log]')) return undefined;
    // During a move, the key may be meant for a door of the next room. It is passed on as a step to
    // nowhere, so that the player is told that it came too soon.
    if (live.isBusy && isDoorKey(key)) return () => enter(view.room);
    const door = doors.find((door, index) => key === door.key || key === String(index + 1));
    return door && (() => enter(door.room.id));
  });

  const score = told.findLast((event) => 'score' in event)?.score ?? 0;
  return (
    <MatchLayout live={live} title={`${view.player} in ${mapName}`} told={told} playAgain={mapLink}>
      <div className="framed run">
        <div className="toolbar">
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
          doors={doors}
          route={route.rooms}
          showsWhole={showsWhole || isOver}
          onEnter={enter}
        />
        <Encounter told={told} />
        {doors.length > 0 && (
          <Doors view={view} doors={doors} isBusy={live.isBusy} onEnter={enter} />
        )}
      </div>
      <Failure error={route.error} />
      {hasEscaped && (
        <div className="columns">
          <Panel title="The shortest way out">
            <ol className="route">
              {route.rooms.map((room) => (
                <li key={room}>{room}</li>
              ))}
            </ol>
            {route.rooms.length > 0 && (
              <p className="muted">
                {formatCount(route.rooms.length - 1, 'move')}, to this run's {view.moves}.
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
  doors: Door[];
  isBusy: boolean;
  onEnter: (room: string) => void;
}): ReactNode {
  const isNew = (id: string): boolean =>
    props.view.doors.some(({ room, visited }) => room === id && !visited);
  return (
    <div className="toolbar doors">
      <div className="row" role="group" aria-label="Doors" aria-busy={props.isBusy}>
        {props.doors.map(({ room: { id: room }, key }, index) => (
          // Keyed by place, so that the keyboard's focus stays among the doors from room to room.
          <Button
            key={index}
            tone={isNew(room) ? 'primary' : undefined}
            label={`${isNew(room) ? 'Enter' : 'Return to'} ${room}`}
            onClick={() => props.onEnter(room)}
          >
            <kbd className="wide-only">{index + 1}</kbd>
            <kbd>{ARROW_SIGNS[key]}</kbd> {room}
          </Button>
        ))}
      </div>
      <small className="wide-only">Click a room, or press a key shown on its button.</small>
    </div>
  );
}
