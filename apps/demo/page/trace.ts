/** One request as it went over the wire. */
export interface Trace {
  readonly ms: number
  readonly requestHeaders: Headers
  /** Missing if no whole response came. */
  readonly response?: Response
  readonly bytes: ArrayBuffer
  /** The body, if it is JSON. */
  readonly json: { readonly id?: string; readonly code?: string }
}

export interface Outcome {
  readonly tone: 'ran' | 'replayed' | 'refused' | 'failed'
  readonly label: string
}

/** Sends one request and reads all of its response. */
export async function trace(request: Request): Promise<Trace> {
  const start = performance.now()
  const timed = (): Pick<Trace, 'ms' | 'requestHeaders'> => ({
    ms: Math.round(performance.now() - start),
    requestHeaders: request.headers,
  })
  try {
    const response = await fetch(request)
    const bytes = await response.clone().arrayBuffer()
    const isJson = response.headers.get('content-type')?.includes('json')
    return { ...timed(), response, bytes, json: isJson ? JSON.parse(new TextDecoder().decode(bytes)) : {} }
  } catch {
    return { ...timed(), bytes: new ArrayBuffer(), json: {} }
  }
}

export function outcomeOf({ response, json }: Trace): Outcome {
  if (!response) return { tone: 'failed', label: 'connection lost' }
  if (response.headers.has('idempotency-replayed')) return { tone: 'replayed', label: 'replayed' }
  if (response.ok) return { tone: 'ran', label: 'ran' }
  if (response.status < 500) return { tone: 'refused', label: json.code ?? 'refused' }
  return { tone: 'failed', label: json.code ?? (response.status === 502 ? 'server gone' : 'failed') }
}
