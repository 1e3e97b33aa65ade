/** What one of the client's methods answers. */
export type Reply<Method extends (...request: never[]) => unknown> = Awaited<ReturnType<Method>>;

/** The JSON body that one of the client's methods takes. */
export type Body<Method> = Method extends (request: infer Request) => unknown
  ? Request extends { body: infer Sent }
    ? Exclude<Sent, Uint8Array>
    : never
  : never;
