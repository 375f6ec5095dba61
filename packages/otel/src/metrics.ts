import type { OnceEvent } from '@engang/core'
import type { Attributes, Counter, Histogram, MeterProvider } from '@opentelemetry/api'

/** The instrumentation scope of every span and metric. */
export const SCOPE_NAME = '@engang/otel'

/** The SDK's default buckets suit milliseconds, and these durations are in seconds. */
const STORE_BUCKETS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5]
const ATTEMPT_BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 900]

export interface Instruments {
  readonly outcomes: Counter
  readonly events: Counter
  readonly attemptDuration: Histogram
  readonly storeDuration: Histogram
}

export function createInstruments(provider: MeterProvider): Instruments {
  const meter = provider.getMeter(SCOPE_NAME)
  return {
    outcomes: meter.createCounter('engang.outcomes', { description: 'How calls ended.', unit: '{call}' }),
    events: meter.createCounter('engang.events', {
      description: 'Transitions and failures that are not the end of a call.',
      unit: '{event}',
    }),
    attemptDuration: meter.createHistogram('engang.attempt.duration', {
      description: 'The time from the claim of an attempt to its last write.',
      unit: 's',
      advice: { explicitBucketBoundaries: ATTEMPT_BUCKETS },
    }),
    storeDuration: meter.createHistogram('engang.store.duration', {
      description: 'The time that a store call took to answer or fail.',
      unit: 's',
      advice: { explicitBucketBoundaries: STORE_BUCKETS },
    }),
  }
}

export function measure(instruments: Instruments, event: OnceEvent, attributes: Attributes): void {
  switch (event.type) {
    case 'store-called':
    case 'store-failed':
      instruments.storeDuration.record(event.durationMs / 1000, attributes)
      break
    case 'completed':
    case 'result-not-kept':
    case 'released':
    case 'in-doubt':
    case 'replayed':
    case 'refused':
    case 'unguarded': {
      const withOutcome = { ...attributes, 'engang.outcome': event.type }
      instruments.outcomes.add(1, withOutcome)
      if ('durationMs' in event) instruments.attemptDuration.record(event.durationMs / 1000, withOutcome)
      break
    }
    default:
      instruments.events.add(1, { ...attributes, 'engang.event': event.type })
  }
}
