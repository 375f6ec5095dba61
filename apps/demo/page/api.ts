import { createIdempotentFetch, OutcomeUnknownError } from '@engang/client'
import { BINDINGS, type Fault, STORES } from '../src/protocol.ts'
import type { Session } from './session.ts'
import { Entry } from './timeline.ts'
import { type Trace, trace } from './trace.ts'

export interface Call {
  readonly method: 'POST' | 'DELETE'
  readonly path: string
  readonly key: string
  readonly body?: object
  /** Strikes the first attempt only. */
  readonly fault?: Fault
  /** Default: none, so that each answer can be looked at. */
  readonly retries?: number
  /** Hears of each attempt in place of the timeline. */
  readonly onTrace?: (trace: Trace) => void
}

export function entryFor({ binding, store }: Session, title: string): Entry {
  return new Entry(title, `${BINDINGS[binding]} + ${STORES[store]}`)
}

/** Calls the parcel API through `@engang/client`, and gives what went over the wire. */
export async function call(session: Session, options: Call): Promise<Trace[]> {
  const { method, path, key, body, fault, retries = 0, onTrace } = options
  const traces: Trace[] = []

  const tracingFetch: typeof fetch = async (input, init) => {
    const request = new Request(input, init)
    if (fault && traces.length === 0) request.headers.set('demo-fault', fault)
    const entry = onTrace ? undefined : entryFor(session, `${method} ${path}`)
    const traced = await trace(request)
    traces.push(traced)
    entry?.show(traced)
    onTrace?.(traced)
    if (!traced.response) throw new TypeError('The connection was lost.')
    return traced.response
  }

  const headers = {
    authorization: `Bearer ${session.account}`,
    'idempotency-key': key,
    'demo-binding': session.binding,
    'demo-store': session.store,
    ...(body && { 'content-type': 'application/json', 'demo-twin': 'true' }),
  }
  try {
    await createIdempotentFetch({ fetch: tracingFetch, retries })(path, {
      method,
      headers,
      body: JSON.stringify(body),
    })
  } catch (error) {
    if (!(error instanceof OutcomeUnknownError)) throw error
  }
  return traces
}

/** Asks something of the demo itself. */
export async function control(method: 'GET' | 'POST', path: string): Promise<Response> {
  const response = await fetch(`/control/${path}`, { method })
  if (!response.ok) throw new Error((await response.json()).error)
  return response
}
