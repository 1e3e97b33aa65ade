// Deadlines are by the server's clock, and a device's own may be minutes out.

/** The `Date` header counts whole seconds, so a smaller difference tells nothing. */
const NOTICEABLE_MS = 2000;

let offsetMs = 0;

export function serverNow(): number {
  return Date.now() + offsetMs;
}

export function withServerTime(send: typeof fetch): typeof fetch {
  return async (url, init) => {
    const sentAt = Date.now();
    const response = await send(url, init);
    const difference = Date.parse(response.headers.get('date') ?? '') - Date.now();
    if (Date.now() - sentAt < NOTICEABLE_MS / 2 && !Number.isNaN(difference)) {
      offsetMs = Math.abs(difference) > NOTICEABLE_MS ? difference : 0;
    }
    return response;
  };
}
