import { hash, randomUUID } from 'node:crypto'
import { IdempotencyError } from '../errors.ts'
import { type Step, stepResult, withSteps } from '../record/record.ts'
import { decodeValue, encodeOrThrow, encodeValue, MAX_RESULT_BYTES } from '../record/result.ts'
import type { Transaction } from '../store/store.ts'
import type { StepWork } from './attempt.ts'
import type { Lease } from './lease.ts'

/** What one attempt has done so far, which decides whether its key can be freed. With no lease it stores nothing. */
export class Progress {
  readonly #lease: Lease | undefined
  #seed: string | undefined
  #names: Set<string> | undefined
  /** Steps that are running, have finished or may have committed. */
  #binding = 0
  /** The attempt has started a step or taken a downstream key, so something may have happened. */
  #reachedOut = false
  #released = false

  constructor(lease?: Lease) {
    this.#lease = lease
  }

  get number(): number {
    return this.#lease?.record.number ?? 1
  }

  get signal(): AbortSignal {
    return (this.#lease ?? new AbortController()).signal
  }

  /** Whether the key is freed if the attempt ends now, with or without a refusal. */
  frees(refused: boolean): boolean {
    return this.#released || (refused && !this.#reachedOut)
  }

  release(): boolean {
    if (this.#binding > 0 || this.#lease?.record.steps || this.#lease?.ended) return false
    this.#released = true
    return true
  }

  downstreamKey(name: string): string {
    this.#reachOut()
    this.#seed ??= this.#lease?.record.operation ?? randomUUID()
    const hex = hash('sha256', JSON.stringify([this.#seed, name]), 'hex')
    // Some providers take nothing but a version 4 UUID.
    return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(12, 15)}-a${hex.slice(15, 18)}-${hex.slice(18, 30)}`
  }

  async step<T>(name: string, work: StepWork<T>): Promise<T> {
    this.#checkStep(name, work)
    this.#reachOut()
    const lease = this.#lease
    const stored = lease && stepResult(lease.record, name)
    if (stored !== undefined) return decodeValue(stored) as T

    this.#binding++
    const start = performance.now()
    let mayHaveCommitted = false
    try {
      if (!lease) return await (typeof work === 'function' ? work() : work.transact(async () => {}))
      await confirm(lease)
      const value = await (typeof work === 'function'
        ? runStep(lease, name, work)
        : runTransaction(lease, name, work, () => {
            mayHaveCommitted = true
          }))
      const { engine, id } = lease.cell
      engine.emit?.({ type: 'step-finished', id, name, durationMs: performance.now() - start })
      return value
    } catch (error) {
      if (!mayHaveCommitted) this.#binding--
      throw error
    }
  }

  /** What was released before this is no longer known to have done nothing. */
  #reachOut(): void {
    this.#reachedOut = true
    this.#released = false
  }

  #checkStep(name: string, work: StepWork<unknown>): void {
    if (typeof name !== 'string' || (typeof work !== 'function' && !work?.transact)) {
      throw new TypeError(
        'Engang: step takes a name and a function, as in attempt.step("book", () => book()).',
      )
    }
    this.#names ??= new Set()
    if (this.#names.has(name)) throw new TypeError(`Engang: this attempt already has a step named "${name}".`)
    this.#names.add(name)
  }
}

/** A step starts only if the store has just said that this attempt owns the key. */
async function confirm(lease: Lease): Promise<void> {
  const owned = await lease.confirm().catch((cause: unknown) => {
    throw new IdempotencyError('in-doubt', {
      detail: 'A step did not start: its lease is unconfirmed.',
      cause,
    })
  })
  if (!owned) throw lease.lose()
}

/** The steps of an operation share one record, and so one size limit. */
function roomForStep({ record }: Lease): number {
  return (record.steps ?? []).reduce((room, [, result]) => room - Buffer.byteLength(result), MAX_RESULT_BYTES)
}

async function runStep<T>(lease: Lease, name: string, work: () => T | Promise<T>): Promise<T> {
  const value = await work()
  // The step has happened, so its caller gets the value. If this write fails, the next one carries the step.
  lease.record = withSteps(lease.record, [[name, encodeValue(value, roomForStep(lease))]])
  await lease.save()
  return value
}

async function runTransaction<T>(
  lease: Lease,
  name: string,
  work: Transaction<T>,
  onCommit: () => void,
): Promise<T> {
  let written: { readonly value: T; readonly step: Step } | undefined
  lease.transactions++
  try {
    await work.transact(async (value, swap) => {
      const step: Step = [name, encodeOrThrow("a transaction's result", value, roomForStep(lease))]
      if (lease.stopped || !(await lease.writer.writeWithin(swap, step))) throw lease.lose()
      written = { value, step }
      onCommit()
    })
  } catch (error) {
    // A commit may land without its acknowledgement. One more write finds the step, or shuts it out for good.
    if (written) await lease.save()
    if (stepResult(lease.record, name) === undefined) throw error
  } finally {
    lease.transactions--
  }
  if (!written) throw new TypeError('Engang: the transaction committed without calling beforeCommit.')
  lease.record = withSteps(lease.record, [written.step])
  return written.value
}
