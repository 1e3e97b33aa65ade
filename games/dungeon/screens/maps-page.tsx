import { useState, type ReactNode } from 'react';
import { allItems } from 'turnkeep/client';
import { useRead, useTask } from 'turnkeep/react';
import {
  ChoiceField,
  ConfirmButton,
  Failure,
  Form,
  formatCount,
  Icon,
  Loaded,
  openMatch,
  Panel,
  SeedField,
  Success,
  useDraft,
  type Choice,
} from 'turnkeep/ui';
import cellar from '../examples/cellar.json' with { type: 'json' };
import mine from '../examples/mine.json' with { type: 'json' };
import { useApi, type MapSummary } from './api.ts';
import { Leaderboard } from './leaderboard.tsx';
import { MapUpload } from './map-upload.tsx';

/** Each becomes a map of the player's own when it is first played. */
const EXAMPLES = [cellar, mine].map((plan) => ({ id: `example ${plan.name}`, plan }));

export function MapsPage(): ReactNode {
  const api = useApi();
  const loading = useRead('maps', () =>
    Promise.all([api.catalog(), allItems((cursor) => api.listMaps({ query: { cursor } }))]),
  );
  return (
    <Loaded from={loading}>
      {([{ limits }, maps]) => <MapChooser stored={maps} maxBytes={limits.mapBytes} />}
    </Loaded>
  );
}

function MapChooser({ stored, maxBytes }: { stored: MapSummary[]; maxBytes: number }): ReactNode {
  const api = useApi();
  const [uploaded, setUploaded] = useState<MapSummary>();
  const [chosen, setChosen] = useDraft<string | undefined>('map', undefined);
  const [seed, setSeed] = useDraft<string | undefined>('seed', undefined);
  const removal = useTask();
  const choices = choicesOf(stored);
  const mapId = (choices.find(({ id }) => id === chosen) ?? choices[0])?.id ?? '';
  const example = EXAMPLES.find(({ id }) => id === mapId);

  function choose(map: MapSummary): string {
    setChosen(map.id);
    return map.id;
  }

  async function start(): Promise<void> {
    const body = example && new TextEncoder().encode(JSON.stringify(example.plan));
    // The stored copy is chosen at once, so that a start that fails does not store another.
    const map = body ? choose(await api.uploadMap({ body })) : mapId;
    openMatch(await api.start({ body: { setup: { map }, seed } }));
  }

  function chooseUploaded(map: MapSummary): void {
    choose(map);
    setUploaded(map);
  }

  return (
    <div className="columns">
      <div className="stack">
        <Panel title="Go below">
          <Form action="Enter the dungeon" icon="door" onSubmit={start}>
            <ChoiceField label="Map" choices={choices} value={mapId} onChange={setChosen} />
            <SeedField value={seed} onChange={setSeed} />
            {uploaded?.id === mapId && (
              <Success revealKey={uploaded}>
                <p>{uploaded.name} is uploaded, and ready to play.</p>
              </Success>
            )}
          </Form>
          {stored.some(({ id, builtIn }) => id === mapId && !builtIn) && (
            <ConfirmButton
              action="Remove this map"
              resetKey={mapId}
              onConfirm={() => removal.run(() => api.removeMap({ id: mapId }))}
            />
          )}
          <Failure error={removal.error} />
        </Panel>
        {!example && <Leaderboard map={mapId} />}
      </div>
      <MapUpload
        maxBytes={maxBytes}
        onChosen={() => setUploaded(undefined)}
        onUploaded={chooseUploaded}
      />
    </div>
  );
}

function choicesOf(stored: MapSummary[]): Choice[] {
  const unplayed = EXAMPLES.filter(({ plan }) => !stored.some(({ name }) => name === plan.name));
  return [
    ...stored.map(({ id, name, roomCount, builtIn }) => ({
      id,
      name,
      art: <Icon name={builtIn ? 'skull' : 'map'} />,
      note: `${formatCount(roomCount, 'room')}, ${builtIn ? 'open to all' : 'yours'}`,
    })),
    ...unplayed.map(({ id, plan }) => ({
      id,
      name: plan.name,
      art: <Icon name="map" />,
      note: `${formatCount(plan.rooms.length, 'room')}, an example`,
    })),
  ];
}
