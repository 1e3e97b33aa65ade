// Deadlines are by the server's clock, and a device's own may be minutes out.

/** The `Date` header counts whole seconds. */
const HEADER_STEP_MS = 1000;

let offsetMs = 0;

export function serverNow(): number {
  return Date.now() + offsetMs;
}

export function withServerTime(send?: typeof fetch): typeof fetch {
  return async (url, init) => {
    const sentAt = Date.now();
    const response = await (send ?? fetch)(url, init);
    const stamp = Date.parse(response.headers.get('date') ?? '');
    if (!Number.isNaN(stamp)) {
      // Each reply bounds the offset, however slow it was, so several narrow it down.
      const [least, most] = [stamp - Date.now(), stamp + HEADER_STEP_MS - sentAt];
      offsetMs = Math.min(Math.max(offsetMs, least), most);
    }
    return response;
  };
}
