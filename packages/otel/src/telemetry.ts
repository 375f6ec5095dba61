import type { OnceEvent } from '@engang/core'
import { checkOptions, type Rule } from '@engang/core/http'
import { type MeterProvider, metrics, type TracerProvider, trace } from '@opentelemetry/api'
import { attributesOf } from './attributes.ts'
import { createInstruments, type Instruments, measure, SCOPE_NAME } from './metrics.ts'
import { traceEvent } from './spans.ts'

export interface TelemetryOptions {
  /** Default: the global one, whenever it is registered. */
  readonly tracerProvider?: TracerProvider | undefined
  /** Default: the global one, whenever it is registered. */
  readonly meterProvider?: MeterProvider | undefined
  /** Puts each operation's scope and key on its spans, never on metrics. They may name people. Default: false. */
  readonly identify?: boolean | undefined
}

const RULES = {
  tracerProvider: ['a TracerProvider', (value) => 'getTracer' in Object(value)],
  meterProvider: ['a MeterProvider', (value) => 'getMeter' in Object(value)],
  identify: ['true or false', (value) => typeof value === 'boolean'],
} satisfies Record<keyof TelemetryOptions, Rule>

/** A listener that turns events into spans and metrics: `createOnce({ store, onEvent: telemetry() })`. */
export function telemetry(options: TelemetryOptions = {}): (event: OnceEvent) => void {
  checkOptions(options, RULES)
  const tracer = (options.tracerProvider ?? trace).getTracer(SCOPE_NAME)
  let current: { readonly provider: MeterProvider; readonly instruments: Instruments } | undefined
  return function onEvent(event): void {
    // Unlike a tracer, a meter that was taken before the SDK started would stay silent for ever.
    const provider = options.meterProvider ?? metrics.getMeterProvider()
    if (current?.provider !== provider) current = { provider, instruments: createInstruments(provider) }
    const attributes = attributesOf(event)
    measure(current.instruments, event, attributes)
    const identity = options.identify && { 'engang.scope': event.id?.scope, 'engang.key': event.id?.key }
    traceEvent(tracer, event, { ...attributes, ...identity })
  }
}
