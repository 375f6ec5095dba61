import type { ErrorCode } from './errors.ts'
import type { Identity, Kind } from './record/identity.ts'

/** How an attempt ended: with a stored result, with one that could not be kept, freed, or in doubt. */
export type Ending = 'completed' | 'result-not-kept' | 'released' | 'in-doubt'

/** Something that happened to one operation. */
type Transition =
  /** An attempt owns the key and is about to run. `number` is above 1 on a rerun. */
  | { type: 'started'; number: number }
  | { type: 'step-finished'; name: string; durationMs: number }
  | { type: Ending; number: number; durationMs: number }
  | { type: 'replayed' }
  /** `recover` was asked about an in-doubt key. */
  | { type: 'recovered'; verdict: 'value' | 'rerun' | 'unknown' }
  | { type: 'recover-failed'; error: unknown }
  /** An attempt must stop: the key has another owner, or `maxRunMs` has passed. */
  | { type: 'lease-lost' | 'overran'; number: number }
  /** A key was used anew after its lifetime, with its earlier operation still in doubt. */
  | { type: 'expired-in-doubt' }
  | { type: 'resolved'; verdict: 'value' | 'rerun' }
  | { type: 'forgotten' }
  | { type: 'store-called'; call: 'swap' | 'get'; durationMs: number }
  | { type: 'store-failed'; call: 'swap' | 'get'; durationMs: number; error: unknown }
  | { type: 'record-unreadable'; error: unknown }
  /** An attempt's last write failed and is being retried; then it landed, or was given up. */
  | { type: 'write-delayed' | 'write-landed' | 'write-abandoned' }

/** What `onEvent` receives. An event never holds a payload, a result or `meta`. */
export type OnceEvent =
  | (Transition & { id: Identity })
  /** `id` is missing where the request was refused before it had one. */
  | { type: 'refused'; code: ErrorCode; kind: Kind; id?: Identity | undefined }
  /** A binding's `scope` threw a TypeError, as it does when authentication has not run yet. */
  | { type: 'scope-failed'; error: unknown; kind: Kind; id?: undefined }
  | { type: 'unguarded'; reason: 'store-down' | 'no-event-id'; kind: Kind; id?: Identity }

export type Listener = (event: OnceEvent) => void

/** Wraps a listener so that neither its throw nor its rejection reaches an operation. */
export function shielded(onEvent: (event: OnceEvent) => unknown): Listener {
  const warn = createWarner()
  const complain = (error: unknown): void => warn('listener-failed', `onEvent threw: ${error}`)
  return (event) => {
    try {
      const outcome = onEvent(event)
      if (outcome instanceof Promise) outcome.catch(complain)
    } catch (error) {
      complain(error)
    }
  }
}

const SCOPE_FIX = '. If `scope` reads the user, mount authentication before Engang'

/** Stands in for `onEvent` on failures, so that they are never silent. */
export function warnOfFailures(): Listener {
  const warn = createWarner()
  return (event) => {
    const cause = 'error' in event ? `: ${event.error}` : 'reason' in event ? `: ${event.reason}` : ''
    const fix = event.type === 'scope-failed' ? SCOPE_FIX : ''
    warn(event.type, `${event.type}${cause}${fix} (pass onEvent to createOnce to see every event)`)
  }
}

/** An outage fails every request, so each type of warning is printed at most this often. */
const WARNING_INTERVAL_MS = 10_000

function createWarner(): (type: string, message: string) => void {
  const quietUntil = new Map<string, number>()
  return (type, message) => {
    if (performance.now() < (quietUntil.get(type) ?? 0)) return
    quietUntil.set(type, performance.now() + WARNING_INTERVAL_MS)
    process.emitWarning(message, 'EngangWarning')
  }
}
