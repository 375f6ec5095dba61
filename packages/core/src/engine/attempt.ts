import type { Transaction } from '../store/store.ts'
import type { Progress } from './progress.ts'

/** What the work can ask of Engang while it runs. Its members may be destructured. */
export interface Attempt {
  /** 1 for the first attempt at an operation, and one more for each rerun. */
  readonly number: number
  /** Aborted when this attempt no longer owns the key. Pass it to outgoing calls. */
  readonly signal: AbortSignal
  /**
   * Says that nothing has happened, so that the key is freed when this attempt ends, whatever it answers.
   * Returns false, and frees nothing, once a step has finished or while one is running.
   */
  readonly release: () => boolean
  /**
   * A UUID to give a payment provider or carrier as its idempotency key. It is the same on every rerun of this
   * operation, and new once the key was freed or has expired.
   */
  readonly downstreamKey: (name: string) => string
  /**
   * Confirms the lease, runs `work` and stores its result. A rerun gets that result and skips the work.
   * Given a store's `transaction(…)`, the work and the step's record commit together.
   */
  readonly step: <T>(name: string, work: StepWork<T>) => Promise<T>
}

export type StepWork<T> = (() => T | Promise<T>) | Transaction<T>

/** Shows the work no more than it may use. Getters bind on demand, since most work uses none of them. */
export class AttemptView implements Attempt {
  readonly #progress: Progress

  constructor(progress: Progress) {
    this.#progress = progress
  }

  get number(): number {
    return this.#progress.number
  }

  get signal(): AbortSignal {
    return this.#progress.signal
  }

  get release(): Attempt['release'] {
    return () => this.#progress.release()
  }

  get downstreamKey(): Attempt['downstreamKey'] {
    return (name) => this.#progress.downstreamKey(name)
  }

  get step(): Attempt['step'] {
    return (name, work) => this.#progress.step(name, work)
  }
}
