import { IdempotencyError } from '../errors.ts'
import type { Ending, OnceEvent } from '../events.ts'
import { completed, settled } from '../record/record.ts'
import { isKept } from '../record/result.ts'
import { judge } from '../state.ts'
import { type Attempt, AttemptView } from './attempt.ts'
import type { Lease } from './lease.ts'
import { Progress } from './progress.ts'

/**
 * The right to run an operation, and the duty to say once how it ended. A `refused` ending frees the key where
 * nothing can have happened. With no lease, the work runs unguarded and nothing is stored.
 */
export class Claim {
  readonly attempt: Attempt
  readonly #lease: Lease | undefined
  readonly #progress: Progress

  constructor(lease?: Lease) {
    this.#lease = lease
    this.#progress = new Progress(lease)
    this.attempt = new AttemptView(this.#progress)
  }

  /** Stores the result. If the key has passed to a rerun, gives or throws what a retry would get. */
  async complete(result: string, refused: boolean): Promise<string | undefined> {
    const lease = this.#lease
    if (!lease || lease.ended) return undefined
    if (this.#progress.frees(refused)) return this.fail(result, refused)
    const { record } = lease
    const wasInDoubt = record.number > 1 || lease.stopped
    const last = wasInDoubt ? settled(record, result, lease.cell.engine.now()) : completed(record, result)
    if ((await lease.end(last)) === 'lost') return successorsResult(lease)
    lease.cell.engine.emit?.(ended(lease, isKept(result) ? 'completed' : 'result-not-kept'))
    return undefined
  }

  /** Leaves the key in doubt. An `answer` is kept to replay, and gives way to a rerun's as a result does. */
  fail(answer: undefined, refused: boolean): Promise<undefined>
  fail(answer: string | undefined, refused: boolean): Promise<string | undefined>
  async fail(answer: string | undefined, refused: boolean): Promise<string | undefined> {
    const lease = this.#lease
    if (!lease || lease.ended) return undefined
    const frees = this.#progress.frees(refused)
    if (!frees) lease.record = { ...lease.record, leaseUntil: 0, failed: true, answer }
    const write = lease.end(frees ? lease.terms.before : undefined)
    // Work that goes on after this, as under time-out middleware, finds its signal aborted and starts no step.
    lease.stop('This attempt has ended.')
    if ((await write) === 'lost') return answer === undefined ? undefined : successorsResult(lease)
    lease.cell.engine.emit?.(ended(lease, frees ? 'released' : 'in-doubt'))
    return undefined
  }
}

function ended({ cell, record }: Lease, type: Ending): OnceEvent {
  return { type, id: cell.id, number: record.number, durationMs: cell.engine.now() - record.startedAt }
}

/** Everyone who gets a result gets the same one, so a former owner's caller does not get the former owner's. */
function successorsResult(lease: Lease): string | undefined {
  const { cell, record, writer } = lease
  lease.lose()
  const request = { kind: cell.id.kind, fingerprint: record.fingerprint }
  const judgement = judge(cell.read(writer.foreign), request, cell.engine.now())
  if (judgement.state === 'completed') return judgement.record.result
  if (judgement.state === 'in-progress' || judgement.state === 'in-doubt')
    throw new IdempotencyError(judgement.state)
  // The key was forgotten or has expired, and no other result competes with this one.
  return undefined
}
