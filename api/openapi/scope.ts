// Which glossary describes a group of routes, and what its schemas' names begin with.
import type { Action } from '../action.ts';
import type { DescribedGame } from '../game-list.ts';
import { autobattler } from './glossaries/autobattler.ts';
import { cards } from './glossaries/cards.ts';
import { duel } from './glossaries/duel.ts';
import { dungeon } from './glossaries/dungeon.ts';
import { live } from './glossaries/live.ts';
import { matches } from './glossaries/matches.ts';
import { players } from './glossaries/players.ts';
import { seating } from './glossaries/seating.ts';
import { service } from './glossaries/service.ts';
import { problemModels } from './glossaries/shared.ts';
import { skirmish } from './glossaries/skirmish.ts';
import type { Glossary, GroupGlossary, Model, OperationNotes } from './glossary.ts';

const PLATFORM: Record<string, GroupGlossary> = { service, players, live };
const BUILT_IN: Record<string, GroupGlossary> = { dungeon, duel, skirmish, autobattler, cards };

const SHARED: Glossary = {
  operations: { ...matches.operations, ...seating.operations },
  models: { ...problemModels, ...matches.models, ...seating.models },
};

export interface Scope {
  group: string;
  /** Keeps one game's names apart from another's. Empty outside a game. */
  prefix: string;
  glossary: GroupGlossary;
  /** What the group's catalog route answers, if it has one. */
  catalog: unknown;
}

export function scopeOf(group: string, games: readonly DescribedGame[]): Scope {
  const { game, isBuiltIn } = games.find((other) => other.game.name === group) ?? {};
  // A user's game may have the name of a built-in one.
  const ours = game ? (isBuiltIn ? BUILT_IN[group] : undefined) : PLATFORM[group];
  const about = game?.instructions ?? `The matches of ${group}.`;
  return {
    group,
    prefix: game ? pascalCase(group) : '',
    glossary: ours ?? { about, operations: {}, models: {} },
    catalog: game?.catalog?.(),
  };
}

export function notesOf(
  { glossary }: Scope,
  { name: operationId, description, summary }: Action,
): OperationNotes {
  const name = operationId.slice(operationId.indexOf('.') + 1);
  const notes = glossary.operations[name] ?? SHARED.operations[name];
  return notes ?? { description: description ?? summary };
}

/** A game's own model adds to the shared one of the same key. */
export function modelOf(
  { group, prefix, glossary }: Scope,
  key: string,
): { name: string; model: Model } {
  const [own, shared] = [glossary.models[key], SHARED.models[key]];
  const model = own ?? shared;
  if (!model) throw new Error(`No glossary describes the model ${key}.`);
  return {
    name: own || model.perGame ? prefix + key : key,
    model: {
      ...shared,
      ...model,
      fields: { ...shared?.fields, ...own?.fields },
      fieldExamples: {
        ...(shared?.fields?.game !== undefined && shared.perGame && { game: group }),
        ...shared?.fieldExamples,
        ...own?.fieldExamples,
      },
    },
  };
}

/** Keeps only what every generator can put in a type's name. */
export function pascalCase(text: string): string {
  const words = text.match(/[a-z0-9]+/gi) ?? [];
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}
