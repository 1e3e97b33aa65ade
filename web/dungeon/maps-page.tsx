import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { allItems } from '../../api/client.ts';
import type { MapSummary } from '../../api/dungeon.ts';
import cellar from '../../examples/dungeon/cellar.json' with { type: 'json' };
import mine from '../../examples/dungeon/mine.json' with { type: 'json' };
import { Icon } from '../art/icon.tsx';
import { counted } from '../lib/format.ts';
import { openMatch } from '../lib/route.ts';
import { useClient } from '../lib/session.ts';
import { useLoad } from '../lib/use-load.ts';
import { useTask } from '../lib/use-task.ts';
import { SeedField } from '../match/seed-field.tsx';
import { ConfirmButton } from '../ui/button.tsx';
import { ChoiceField, Form, type Choice } from '../ui/form.tsx';
import { Panel } from '../ui/layout.tsx';
import { Failure } from '../ui/messages.tsx';
import { Loaded } from '../ui/states.tsx';
import { Leaderboard } from './leaderboard.tsx';
import { MapUpload } from './map-upload.tsx';

/** Each becomes a map of the player's own when it is first played. */
const EXAMPLES = [cellar, mine].map((plan) => ({ id: `example ${plan.name}`, plan }));

export function MapsPage(): VNode {
  const { dungeon } = useClient();
  const maps = useLoad(() => allItems((cursor) => dungeon.listMaps({ query: { cursor } })));
  const [chosen, setChosen] = useState<string>();
  const [seed, setSeed] = useState<string>();
  const mapId = chosen ?? maps.value?.[0]?.id ?? '';
  const example = EXAMPLES.find(({ id }) => id === mapId);
  const removal = useTask();

  async function start(): Promise<void> {
    const body = example && new TextEncoder().encode(JSON.stringify(example.plan));
    const map = body ? (await dungeon.uploadMap({ body })).id : mapId;
    openMatch(await dungeon.start({ body: { setup: { map }, seed } }));
  }

  async function removeChosen(): Promise<void> {
    await dungeon.removeMap({ id: mapId });
    setChosen(undefined);
    await maps.reload();
  }

  async function chooseUploaded(id: string): Promise<void> {
    await maps.reload();
    setChosen(id);
  }

  return (
    <Loaded from={maps}>
      {(stored) => (
        <div class="columns">
          <div class="stack">
            <Panel title="Go below">
              <Form action="Enter the dungeon" icon="door" onSubmit={start}>
                <ChoiceField
                  label="Map"
                  choices={choicesOf(stored)}
                  value={mapId}
                  onChange={setChosen}
                />
                <SeedField value={seed} onChange={setSeed} />
              </Form>
              {stored.some(({ id, builtIn }) => id === mapId && !builtIn) && (
                <ConfirmButton
                  key={mapId}
                  action="Remove this map"
                  onConfirm={() => removal.run(removeChosen)}
                />
              )}
              <Failure error={removal.error} />
            </Panel>
            {!example && <Leaderboard map={mapId} />}
          </div>
          <MapUpload onUploaded={chooseUploaded} />
        </div>
      )}
    </Loaded>
  );
}

function choicesOf(stored: MapSummary[]): Choice[] {
  const unplayed = EXAMPLES.filter(({ plan }) => !stored.some(({ name }) => name === plan.name));
  return [
    ...stored.map(({ id, name, roomCount, builtIn }) => ({
      id,
      name,
      art: <Icon name={builtIn ? 'skull' : 'map'} />,
      note: `${counted(roomCount, 'room')}, ${builtIn ? 'open to all' : 'yours'}`,
    })),
    ...unplayed.map(({ id, plan }) => ({
      id,
      name: plan.name,
      art: <Icon name="map" />,
      note: `${counted(plan.rooms.length, 'room')}, an example`,
    })),
  ];
}
