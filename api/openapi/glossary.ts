// The names and prose of the OpenAPI document. They are kept apart from the zod schemas, which
// every Lambda and the browser load, and only the document's builder imports them.
//
//   models: { Door: { about: 'A way out.', fields: { room: 'Where it leads.' } },
//             View: { about: 'The run.', fields: { doors: ['The ways out.', 'Door[]'] } } }

/** A field's meaning, and the model of its value: `Door`, or `Door[]` for a list of them. */
export type Field = string | readonly [meaning: string, model: string];

export type Fields = Record<string, Field>;

/** A named schema. */
export interface Model {
  about: string;
  /** In a union, the fields that its variants have in common. */
  fields?: Fields;
  /** A union's members by their tag. If they have no tag, they are listed in order. */
  variants?: Record<string, Variant>;
  /** For an object whose keys are data: what a key is, and what it holds. */
  entries?: { key: string; keyLength?: number; value: Field };
  example?: unknown;
  /** For a model whose whole example is made up from those of its parts. */
  fieldExamples?: Record<string, unknown>;
  /** Follows the description, even if a game's author wrote that. */
  caveat?: string;
  /** A shared model whose shape depends on the game, so that each game has its own. */
  perGame?: true;
}

export interface Variant extends Pick<Model, 'about' | 'fields'> {
  /** In place of its first tag, in its name. */
  name?: string;
}

export interface OperationNotes {
  description: string;
  /** What `{id}` in the path is. */
  id?: string;
  /** The models of the request and of the reply. `page` is for a reply that lists them. */
  body?: string;
  reply?: string;
  page?: string;
  /** A repeat may be answered with a `Current-Version` header. */
  repeatsCommand?: true;
}

export interface Glossary {
  /** By the part of an operation's id after the dot. */
  operations: Record<string, OperationNotes>;
  models: Record<string, Model>;
}

/** Of one group of routes. What it lacks is looked up in the shared glossary. */
export interface GroupGlossary extends Glossary {
  about: string;
  /** Fields that replace those of the example made up for a shared model. */
  examples?: Record<string, object>;
}

export function partsOf(field: Field | undefined): { meaning?: string; model?: string } {
  return typeof field === 'object' ? { meaning: field[0], model: field[1] } : { meaning: field };
}
