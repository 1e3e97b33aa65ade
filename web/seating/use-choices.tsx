// What a player chooses for a match, and the fields in which they do: the game's own, or generated ones.
import type { FunctionComponent, ReactNode } from 'react';
import { useGame } from '../game/game.ts';
import { OwnOrGenerated } from '../game/guarded.tsx';
import { useDraft } from '../game/use-draft.ts';
import { SchemaFields } from '../generic/schema-fields.tsx';
import { initialValueOf, shapeOf } from '../generic/shape.ts';
import type { FormProps } from '../react/screens.ts';

interface Choice {
  value: unknown;
  fields: ReactNode;
}

interface Draft {
  schema?: string;
  /** By seat. */
  values?: Record<number, unknown>;
}

type Fields = FunctionComponent<FormProps<unknown>>;

/** Gives the choice for a seat. The player's own entry, and the setup, are seat 0's. */
export function useChoices(part: 'Setup' | 'Entry'): (seat?: number) => Choice {
  const { description, screens } = useGame();
  const schema = description.schemas[part === 'Setup' ? 'setup' : 'entry'];
  const Own: Fields | undefined = screens[part];
  const [draft, setDraft] = useDraft<Draft>(`form.${part}`, {});
  if (!schema) return () => ({ value: undefined, fields: null });

  const shape = shapeOf(schema);
  // A draft belongs to one schema, so an author who changes a default sees the new one.
  const stamp = JSON.stringify(schema);
  const valuesIn = (kept: Draft): Draft['values'] => (kept.schema === stamp ? kept.values : {});
  return (seat = 0) => {
    const { [seat]: value = initialValueOf(shape) } = valuesIn(draft) ?? {};
    const onChange = (next: unknown): void =>
      setDraft((last) => ({ schema: stamp, values: { ...valuesIn(last), [seat]: next } }));
    const fields = (
      <OwnOrGenerated
        key={seat}
        part={part}
        own={Own && <Own seat={seat} value={value} onChange={onChange} />}
        generated={<SchemaFields label={part} shape={shape} value={value} onChange={onChange} />}
      />
    );
    return { value, fields };
  };
}
