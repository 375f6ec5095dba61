import fc from 'fast-check'

export const HOSTS = 3
export const LEASE_MS = 1_000
export const MAX_RUN_MS = 6_000

/** Written without their lengths, the first two would be the same text. The third is stored under a hash. */
export const NAMES = [
  { scope: 'a', key: 'b:c' },
  { scope: 'a:b', key: 'c' },
  { scope: 'a', key: 'long'.repeat(100) },
] as const

/** One step of a handler. The handler does not wait for one in the `background`. */
export interface StepPlan {
  readonly kind: 'plain' | 'transaction' | 'throwing'
  readonly ms: number
  readonly background: boolean
}

/** A call to `run`, or a request. A handler that is `idle` does nothing at all, and says so by its ending. */
export interface CallPlan {
  readonly type: 'call'
  readonly payload: string
  readonly recover: 'none' | 'rerun' | 'finds' | 'finds-nothing' | 'unknown' | 'throws'
  readonly lookUpMs: number
  readonly waitMs: number
  readonly workMs: number
  readonly steps: readonly StepPlan[]
  readonly ending: 'succeed' | 'throw' | 'refuse-too-late' | 'idle-refuse' | 'idle-release'
  readonly rendering: Rendering
}

/**
 * How a binding meets a handler's error: `returned` as a 4xx or 5xx with nothing thrown, `thrown` and then
 * rendered as one, or thrown and rendered `unseen`, so that there is no response to store.
 */
export type Rendering = 'returned' | 'thrown' | 'unseen'

export interface OperatorPlan {
  readonly type: 'forget' | 'resolve-value' | 'resolve-rerun' | 'resolve-listed'
}

export interface FaultPlan {
  readonly type: 'crash' | 'pause' | 'partition'
  readonly ms: number
}

/** Something that happens on one host, `gapMs` after the action before it. */
export interface Action {
  readonly gapMs: number
  readonly host: number
  readonly name: number
  readonly plan: CallPlan | OperatorPlan | FaultPlan
}

export interface Scenario {
  /** Decides the fate of each message. */
  readonly seed: number
  /** The share of store calls that meet a fault. */
  readonly faultRate: number
  /** The hosts' clocks are behind by this, right, and ahead by this. */
  readonly skewMs: number
  readonly storeTimeoutMs: number
  readonly ttlMs: number
  /** With `graphql` and `http`, doubt expires. */
  readonly kind: 'run' | 'graphql' | 'http'
  readonly actions: readonly Action[]
}

/** Uniform, where fast-check would favour the ends. A value is repeated to weigh it. */
function among<const T>(...values: T[]): fc.Arbitrary<T> {
  return fc.noBias(fc.constantFrom(...values))
}

function upTo(...limits: number[]): fc.Arbitrary<number> {
  return fc.oneof(...limits.map((max) => fc.noBias(fc.nat(max))))
}

const step = fc.record<StepPlan>({
  kind: among('plain', 'plain', 'transaction', 'transaction', 'throwing'),
  ms: upTo(20, 20, 1_500),
  background: among(false, false, false, true),
})

const call = fc.record<CallPlan>({
  type: among('call'),
  payload: among('x', 'x', 'x', 'x', 'x', 'x', 'x', 'y'),
  recover: among('none', 'rerun', 'rerun', 'finds', 'finds-nothing', 'finds-nothing', 'unknown', 'throws'),
  lookUpMs: upTo(20, 1_500),
  waitMs: among(0, 0, 1_500),
  workMs: upTo(20, 20, 500, 3_000, 9_000),
  steps: fc.array(step, { maxLength: 3 }),
  ending: among('succeed', 'succeed', 'throw', 'throw', 'refuse-too-late', 'idle-refuse', 'idle-release'),
  rendering: among('returned', 'returned', 'thrown', 'unseen'),
})

const operator = fc.record<OperatorPlan>({
  type: among('forget', 'resolve-value', 'resolve-rerun', 'resolve-listed'),
})

const fault = fc.record<FaultPlan>({ type: among('crash', 'pause', 'pause', 'partition'), ms: upTo(4_000) })

export const scenarios: fc.Arbitrary<Scenario> = fc.record<Scenario>({
  seed: fc.noShrink(fc.noBias(fc.nat())),
  faultRate: among(0, 0.05, 0.2, 0.5),
  skewMs: among(0, 50, 50, 900),
  storeTimeoutMs: among(200, 200, 2_500),
  ttlMs: among(2_000, 8_000, 86_400_000, Number.POSITIVE_INFINITY),
  kind: among('run', 'graphql', 'http'),
  actions: fc.array(
    fc.record<Action>({
      gapMs: upTo(5, 200, 1_500),
      host: among(0, 1, 2),
      name: among(0, 0, 0, 0, 1, 2),
      plan: fc.oneof(
        { arbitrary: call, weight: 7 },
        { arbitrary: operator, weight: 2 },
        { arbitrary: fault, weight: 2 },
      ),
    }),
    { maxLength: 50, size: 'max' },
  ),
})
