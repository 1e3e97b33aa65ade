import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useClient } from '../session/session.ts';
import { titled } from '../text/format.ts';
import { ChoiceField, TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Panel } from '../ui/layout.tsx';
import { Portrait } from './portrait.tsx';
import type { Catalog, ClassId, Hero } from './types.ts';

export function NewHero(props: {
  catalog: Catalog;
  onCreated: (hero: Hero) => Promise<void>;
}): VNode {
  const { autobattler } = useClient();
  const [name, setName] = useState('');
  const [classId, setClassId] = useState<ClassId>('warrior');

  async function create(): Promise<void> {
    const hero = await autobattler.createHero({ body: { name: name.trim(), class: classId } });
    setName('');
    await props.onCreated(hero);
  }

  const choices = props.catalog.classes.map(({ id, name, weapon, mainStat, defence }) => ({
    id,
    name,
    art: <Portrait of={id} />,
    note: `${titled(mainStat)}, ${weapon}${defence === 'none' ? '' : ` and ${defence}`}`,
  }));
  return (
    <Panel title="A new hero">
      <Form action="Create hero" icon="plus" onSubmit={create}>
        <TextField label="Hero's name" value={name} onChange={setName} />
        <ChoiceField label="Class" choices={choices} value={classId} onChange={setClassId} />
      </Form>
    </Panel>
  );
}
