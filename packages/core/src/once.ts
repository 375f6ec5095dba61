import type { Attempt } from './engine/attempt.ts'
import { Engine } from './engine/engine.ts'
import { drain, forget, type Inspection, inDoubt, inspect, type ListedDoubt, resolve } from './operator.ts'
import type { OnceOptions } from './options.ts'
import type { Identity, OperationId } from './record/identity.ts'
import { type Operation, type RunOptions, type RunResult, run } from './run.ts'

/** Runs operations once. Make one per application, and pass it to every binding. */
export interface Once {
  /**
   * Runs `work` unless this operation has run before, in which case the first value is replayed.
   * Rejects with an `IdempotencyError` to refuse, or with whatever `work` threw, which leaves the key in doubt.
   */
  run<Value, Stored = unknown>(
    operation: Operation,
    work: (attempt: Attempt) => Value | Promise<Value>,
    options?: RunOptions<NoInfer<Value>, Stored>,
  ): Promise<RunResult<Value>>
  /** The state of one key. */
  inspect(id: OperationId): Promise<Inspection>
  /** Lists the operations that may or may not have taken effect. */
  inDoubt(): AsyncIterable<ListedDoubt>
  /**
   * Settles an in-doubt operation with its result, or allows one rerun. It runs nothing itself.
   * Rejects if the operation is not in doubt or, given a listed entry, has changed since.
   */
  resolve(id: OperationId | ListedDoubt, verdict: { readonly value: unknown } | 'rerun'): Promise<void>
  /** Frees a key in any state, so that its next use runs. */
  forget(id: OperationId): Promise<void>
  /** Refuses new claims for good, waits for what is running (default: 30 s), and gives what is unfinished. */
  drain(options?: { readonly timeoutMs?: number }): Promise<Identity[]>
}

/** A registered symbol, so that a binding finds the engine that another copy of this package made. */
const ENGINE = Symbol.for('engang.engine')

/** Makes the engine that guards operations with records in `store`. Throws on a bad option. */
export function createOnce(options: OnceOptions): Once {
  const engine = new Engine(options)
  const once: Once = {
    run: (operation, work, runOptions) => run(engine, operation, work, runOptions),
    inspect: (id) => inspect(engine, id),
    inDoubt: () => inDoubt(engine),
    resolve: (id, verdict) => resolve(engine, id, verdict),
    forget: (id) => forget(engine, id),
    drain: (drainOptions) => drain(engine, drainOptions),
  }
  return Object.assign(once, { [ENGINE]: engine })
}

export function engineOf(once: Once): Engine {
  const engine = (once as { [ENGINE]?: Engine } | undefined)?.[ENGINE]
  if (engine) return engine
  throw new TypeError(
    'Engang: the first argument must be what createOnce({ store }) returns, not a store or options. ' +
      'In a binding, mount the result of idempotency(once, { scope }), not `idempotency` itself.',
  )
}
