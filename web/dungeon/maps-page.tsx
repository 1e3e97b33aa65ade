import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { allItems } from '../../api/client.ts';
import type { MapSummary } from './types.ts';
import cellar from '../../games/dungeon/examples/cellar.json' with { type: 'json' };
import mine from '../../games/dungeon/examples/mine.json' with { type: 'json' };
import { Icon } from '../art/icon.tsx';
import { openMatch } from '../browser/route.ts';
import { useDraft } from '../game/use-draft.ts';
import { useLoad } from '../hooks/use-load.ts';
import { useTask } from '../hooks/use-task.ts';
import { SeedField } from '../seating/seed-field.tsx';
import { useClient } from '../session/session.ts';
import { formatCount } from '../text/format.ts';
import { ConfirmButton } from '../ui/button.tsx';
import { ChoiceField, type Choice } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Panel } from '../ui/layout.tsx';
import { Failure, Success } from '../ui/messages.tsx';
import { Loaded } from '../ui/states.tsx';
import { Leaderboard } from './leaderboard.tsx';
import { MapUpload } from './map-upload.tsx';

/** Each becomes a map of the player's own when it is first played. */
const EXAMPLES = [cellar, mine].map((plan) => ({ id: `example ${plan.name}`, plan }));

export function MapsPage(): VNode {
  const { dungeon } = useClient();
  const loading = useLoad(() =>
    Promise.all([dungeon.catalog(), allItems((cursor) => dungeon.listMaps({ query: { cursor } }))]),
  );
  return (
    <Loaded from={loading}>
      {([{ limits }, maps]) => <MapChooser listed={maps} maxBytes={limits.mapBytes} />}
    </Loaded>
  );
}

function MapChooser({ listed, maxBytes }: { listed: MapSummary[]; maxBytes: number }): VNode {
  const { dungeon } = useClient();
  const [stored, setStored] = useState(listed);
  const [uploaded, setUploaded] = useState<MapSummary>();
  const [chosen, setChosen] = useDraft<string | undefined>('map', undefined);
  const [seed, setSeed] = useDraft<string | undefined>('seed', undefined);
  const removal = useTask();
  const choices = choicesOf(stored);
  const mapId = (choices.find(({ id }) => id === chosen) ?? choices[0])?.id ?? '';
  const example = EXAMPLES.find(({ id }) => id === mapId);

  function addAndChoose(map: MapSummary): string {
    setStored((maps) => {
      const others = maps.filter(({ id }) => id !== map.id);
      return others.toSpliced(others.filter(({ builtIn }) => builtIn).length, 0, map);
    });
    setChosen(map.id);
    return map.id;
  }

  async function start(): Promise<void> {
    const body = example && new TextEncoder().encode(JSON.stringify(example.plan));
    // The stored copy is chosen at once, so that a start that fails does not store another.
    const map = body ? addAndChoose(await dungeon.uploadMap({ body })) : mapId;
    openMatch(await dungeon.start({ body: { setup: { map }, seed } }));
  }

  async function removeChosen(): Promise<void> {
    await dungeon.removeMap({ id: mapId });
    setStored((maps) => maps.filter(({ id }) => id !== mapId));
  }

  function chooseUploaded(map: MapSummary): void {
    addAndChoose(map);
    setUploaded(map);
  }

  return (
    <div class="columns">
      <div class="stack">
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
              onConfirm={() => removal.run(removeChosen)}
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
