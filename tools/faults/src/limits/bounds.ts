import type { Outcome } from './probe.ts'

/** The slowest refusal takes about 0.3 s. The rest is room for a slower machine. */
const MAX_REFUSAL_MS = 2_000
export const MAX_REFUSAL_BYTES = 256 * 2 ** 20

/** For ten times the size. Linear growth gives 10, `JSON.parse` about 15, and quadratic growth 100. */
const MAX_GROWTH = 40
/** A small body may fit in memory that the process already had, and seem to cost none. */
const LEAST_BYTES = 4 * 2 ** 20

/** What an outcome must be. */
export interface Bounds {
  readonly answer: string
  readonly ms?: number
  readonly grownBytes?: number
}

export const ACCEPTED: Bounds = { answer: '201' }

export function refusedWith(code: string): Bounds {
  return { answer: code, ms: MAX_REFUSAL_MS, grownBytes: MAX_REFUSAL_BYTES }
}

/** The bounds of a body, given the outcome of one a tenth of its size. */
export function tenTimes({ ms, grownBytes }: Outcome): Bounds {
  return { ...ACCEPTED, ms: MAX_GROWTH * ms, grownBytes: MAX_GROWTH * Math.max(grownBytes, LEAST_BYTES) }
}

/** How an outcome breaks its bounds, if it does. */
export function breachOf(outcome: Outcome, bounds: Bounds): string | undefined {
  const { answer, ms = Number.POSITIVE_INFINITY, grownBytes = Number.POSITIVE_INFINITY } = bounds
  if (outcome.answer !== answer) return `WRONG (${outcome.answer})`
  if (outcome.ms > ms) return 'TOO SLOW'
  if (outcome.grownBytes > grownBytes) return 'TOO MUCH MEMORY'
  return undefined
}
