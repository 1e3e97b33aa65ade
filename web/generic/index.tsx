// The screens of any game, drawn from what `GET /v1/games` says of it.
import type { VNode } from 'preact';
import type { GameDescription } from '../../api/service.ts';
import { Cover } from '../art/cover.tsx';
import type { Look } from '../art/figure.tsx';
import {
  useGame,
  useGameClient,
  type Entry,
  type GameModule,
  type WithEntry,
} from '../game/game.ts';
import { useDraft } from '../game/use-draft.ts';
import { useMatch } from '../match/use-match.ts';
import { PlayLayout } from '../seating/play-layout.tsx';
import { titled } from '../text/format.ts';
import { inWords } from '../text/in-words.ts';
import { Loaded } from '../ui/states.tsx';
import { MatchScreen } from './match-screen.tsx';
import { describeSeats, Rules } from './rules.tsx';
import { SchemaFields } from './schema-fields.tsx';
import { initialValueOf, shapeOf } from './shape.ts';

const LANDSCAPES = ['town', 'forest', 'peaks', 'keep'] as const;
const LOOKS: Look[] = [
  { headgear: 'cap', weapon: 'staff' },
  { headgear: 'plume', weapon: 'spear' },
  { headgear: 'wizard', weapon: 'staff' },
];

export function screensFor({ name, seats }: GameDescription): GameModule {
  const landscape = LANDSCAPES[name.charCodeAt(0) % LANDSCAPES.length] ?? 'town';
  return {
    id: name,
    title: titled(name),
    tagline: describeSeats(seats),
    icon: 'die',
    Cover: () => <Cover landscape={landscape} looks={LOOKS.slice(0, seats.max)} />,
    tabs: [{ slug: 'play', label: 'Play', Page: PlayPage }],
    Rules,
    MatchPage,
    describeSetup: inWords,
    WithEntry: seats.max > 1 ? WithSchemaEntry : undefined,
  };
}

function PlayPage(): VNode {
  const setup = useSchemaDraft('setup');
  return (
    <PlayLayout action="Begin the match" entry={useSchemaDraft('entry')} setupFor={() => setup} />
  );
}

const WithSchemaEntry: WithEntry = ({ children }) => <>{children(useSchemaDraft('entry'))}</>;

function MatchPage({ id }: { id: string }): VNode {
  return (
    <Loaded from={useMatch(useGameClient(), id)}>{(live) => <MatchScreen live={live} />}</Loaded>
  );
}

function useSchemaDraft(member: 'setup' | 'entry'): Entry {
  const schema = useGame().description.schemas[member];
  // A draft belongs to one schema, so an author who changes a default sees the new one.
  const [draft, setDraft] = useDraft<{ schema?: string; value?: unknown }>(member, {});
  if (!schema) return { value: undefined, fields: null };
  const shape = shapeOf(schema);
  const stamp = JSON.stringify(schema);
  const value = draft.schema === stamp ? draft.value : initialValueOf(shape);
  const change = (next: unknown): void => setDraft({ schema: stamp, value: next });
  return {
    value,
    fields: <SchemaFields label={titled(member)} shape={shape} value={value} onChange={change} />,
  };
}
