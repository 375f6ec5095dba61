import type { OnceEvent } from '@engang/core'
import { type Attributes, SpanStatusCode, type Tracer } from '@opentelemetry/api'

/** The events that someone should look into. A refusal or a release is the contract at work. */
const FAILURES = new Set<OnceEvent['type']>([
  'in-doubt',
  'result-not-kept',
  'recover-failed',
  'scope-failed',
  'lease-lost',
  'overran',
  'expired-in-doubt',
  'store-failed',
  'record-unreadable',
  'write-abandoned',
])

/**
 * Records an event as a child of the active span. A span is made when its work has ended, and dated back,
 * so nothing is held for an attempt that never ends.
 */
export function traceEvent(tracer: Tracer, event: OnceEvent, attributes: Attributes): void {
  if (event.type === 'started') return
  const endTime = Date.now()
  const startTime = endTime - ('durationMs' in event ? event.durationMs : 0)
  const [name, particulars] = describe(event)
  const span = tracer.startSpan(name, { startTime, attributes: { ...attributes, ...particulars } })
  if ('number' in event) span.setAttribute('engang.attempt', event.number)
  if ('error' in event) span.recordException(event.error instanceof Error ? event.error : String(event.error))
  if (FAILURES.has(event.type)) span.setStatus({ code: SpanStatusCode.ERROR, message: event.type })
  span.end(endTime)
}

function describe(event: OnceEvent): [name: string, particulars?: Attributes] {
  if ('call' in event) return [`engang.store.${event.call}`]
  if (event.type === 'step-finished') return ['engang.step', { 'engang.step': event.name }]
  if ('durationMs' in event) return ['engang.attempt', { 'engang.outcome': event.type }]
  return [`engang.${event.type}`]
}
