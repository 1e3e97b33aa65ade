// A client's commands name its sockets, so that the server pushes them only to its player's other ones.

type Names = () => string[];

/** By the options that a client's calls and its sockets share. */
const namesByOptions = new WeakMap<object, Names>();

export function declareSockets(options: object, names: Names): void {
  // Two clients of one options object cannot be told apart, and each must hear of the other's commands.
  namesByOptions.set(options, namesByOptions.has(options) ? () => [] : names);
}

export function ownSocketsOf(options: object): string[] {
  return namesByOptions.get(options)?.() ?? [];
}
