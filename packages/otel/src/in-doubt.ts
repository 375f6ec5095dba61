import type { Kind, Once } from '@engang/core'
import { type MeterProvider, metrics, type ObservableResult } from '@opentelemetry/api'
import { SCOPE_NAME } from './metrics.ts'

/**
 * Reports how many operations are in doubt, as the gauge `engang.in_doubt`, and gives a function that stops that.
 * A process that dies emits no event, so each collection lists the store. Call it in one process, after the SDK
 * has started. `meterProvider` defaults to the global one.
 */
export function observeInDoubt(once: Once, meterProvider: MeterProvider = metrics): () => void {
  if (typeof once?.inDoubt !== 'function') {
    throw new TypeError('Engang: observeInDoubt takes what createOnce({ store }) returns.')
  }
  const gauge = meterProvider.getMeter(SCOPE_NAME).createObservableGauge('engang.in_doubt', {
    description: 'Operations that may or may not have taken effect.',
    unit: '{operation}',
  })
  async function observe(result: ObservableResult): Promise<void> {
    // A kind with none says 0, or an alert on it would never clear.
    const counts: Record<Kind, number> = { run: 0, http: 0, graphql: 0, webhook: 0 }
    for await (const { kind } of once.inDoubt()) counts[kind]++
    for (const [kind, count] of Object.entries(counts)) result.observe(count, { 'engang.kind': kind })
  }
  gauge.addCallback(observe)
  return () => gauge.removeCallback(observe)
}
