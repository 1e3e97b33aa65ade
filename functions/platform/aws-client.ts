/** For any of the SDK's clients. Its pauses between tries come on top of these times. */
export function retrySettings(
  maxAttempts: number,
  timeoutMs: number,
): {
  maxAttempts: number;
  requestHandler: Record<string, number | boolean>;
} {
  return {
    maxAttempts,
    requestHandler: {
      connectionTimeout: timeoutMs,
      requestTimeout: timeoutMs,
      throwOnRequestTimeout: true,
      // The request's timeout ends with the reply's headers. This one also covers its body.
      socketTimeout: timeoutMs,
    },
  };
}

/** Where a client calls, and as whom, if not as Lambda's environment says. */
export interface ClientSettings {
  endpoint?: string;
  region?: string;
  credentials?: { accessKeyId: string; secretAccessKey: string };
  defaultsMode?: 'standard';
  useFipsEndpoint?: boolean;
  useDualstackEndpoint?: boolean;
}
