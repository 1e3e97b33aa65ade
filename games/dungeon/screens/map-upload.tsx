import { useState, type ReactNode } from 'react';
import type { Fault } from 'turnkeep';
import { ApiError } from 'turnkeep/client';
import { useTask } from 'turnkeep/react';
import { Alert, Failure, formatNumber, Icon, Panel } from 'turnkeep/ui';
import { useApi, type MapSummary } from './api.ts';

const SAMPLE = `{ "name": "Den", "start": "gate", "exit": "stairs",
  "rooms": [
    { "id": "gate", "doors": ["hall"] },
    { "id": "hall", "doors": ["stairs"], "monster": "orc" },
    { "id": "stairs", "chest": "rare" } ] }`;

const MEGABYTE = 1024 * 1024;

interface MapUploadProps {
  maxBytes: number;
  /** Is told of each attempt as it begins. */
  onChosen: () => void;
  onUploaded: (map: MapSummary) => void;
}

export function MapUpload({ maxBytes, onChosen, onUploaded }: MapUploadProps): ReactNode {
  const api = useApi();
  const task = useTask();
  const [sent, setSent] = useState({ name: '', text: '' });
  const limit = `${formatNumber(maxBytes / MEGABYTE)} MB`;

  function upload(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (!file) return;
    // Otherwise choosing the same file again, once mended, would not count as a change.
    input.value = '';
    task.run(async () => {
      onChosen();
      // The gateway would refuse a much larger file without naming the limit.
      if (file.size > maxBytes) {
        throw new Error(`${file.name} is too large. A map file may be up to ${limit}.`);
      }
      // As bytes, so that the server can tell the file's encoding.
      const body = new Uint8Array(await file.arrayBuffer());
      setSent({ name: file.name, text: new TextDecoder().decode(body) });
      onUploaded(await api.uploadMap({ body }));
    });
  }

  const faults = (task.error instanceof ApiError && task.error.problem?.errors) || [];
  return (
    <Panel title="Bring your own map">
      <label className="dropzone">
        <input
          type="file"
          accept=".json,application/json"
          onChange={({ currentTarget }) => upload(currentTarget)}
        />
        <Icon name="upload" />
        Choose a map file, or drop one here
        <small>JSON, up to {limit}</small>
      </label>
      {task.isBusy && <p role="status">Uploading…</p>}
      {faults.length === 0 ? (
        <Failure error={task.error} />
      ) : (
        <Alert revealKey={task.error}>
          <p>{sent.name} cannot be played yet.</p>
          {[...byRoom(faults, sent.text)].map(([place, found]) => (
            <div key={place} role="group" aria-label={place}>
              <h3>{place}</h3>
              <ul className="faults">
                {found.map(({ path, message }) => (
                  <li key={path + message}>
                    {path && <code>{path}</code>} {message}
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </Alert>
      )}
      <details>
        <summary>What a map file looks like</summary>
        <pre>{SAMPLE}</pre>
      </details>
    </Panel>
  );
}

/** A fault's path counts rooms; their names are in the file. */
function byRoom(faults: Fault[], text: string): Map<string, Fault[]> {
  const rooms = roomsIn(text);
  const groups = new Map<string, Fault[]>();
  for (const fault of faults) {
    const index = /^rooms\[(\d+)\]/.exec(fault.path)?.[1];
    const place = index === undefined ? 'The map' : nameOf(rooms[Number(index)]?.id, Number(index));
    groups.set(place, [...(groups.get(place) ?? []), fault]);
  }
  return groups;
}

function nameOf(id: unknown, index: number): string {
  const isNamed = typeof id === 'string' || typeof id === 'number';
  return isNamed ? `Room ${id}` : `Room number ${index + 1}`;
}

function roomsIn(text: string): ({ id?: unknown } | null)[] {
  try {
    return (JSON.parse(text) as { rooms?: { id?: unknown }[] }).rooms ?? [];
  } catch {
    return [];
  }
}
