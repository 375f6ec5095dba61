import { IdempotencyError } from '../errors.ts'
import type { Doubt, Recover, Verdict } from '../options.ts'
import type { Identity } from '../record/identity.ts'
import { type OpenRecord, settled } from '../record/record.ts'
import { decodeValue } from '../record/result.ts'
import type { Found } from '../store/store.ts'
import type { Applicant } from './applicant.ts'
import type { Cell } from './cell.ts'
import type { Claim } from './claim.ts'

/**
 * Deals with an in-doubt key. Gives a claim to rerun it, a result to replay, or the row that someone else wrote
 * in the meantime, to be judged afresh.
 */
export async function recover(
  applicant: Applicant,
  doubt: OpenRecord,
  revision: string | null,
): Promise<Claim | string | Found | null> {
  const { cell, call } = applicant
  const { engine } = cell
  if (doubt.mayRerun || call.recover === 'rerun') return applicant.claim(revision, doubt)
  if (!call.recover) return withoutVerdict(doubt)

  // A look-up changes only the lease, so a crash in it leaves the doubt as it was.
  const token = engine.newToken()
  const lease = applicant.lease(
    token,
    { ...doubt, leaseUntil: engine.now() + engine.leaseMs },
    revision,
    doubt,
  )
  const taken = await lease.take()
  if (taken !== true) return taken

  const verdict = await lookUp(cell, call.recover, doubt)
  if (typeof verdict === 'object') {
    // A late result may yet win, so this one is given out only once it is stored.
    const write = await lease.end(settled(doubt, verdict.value, engine.now()))
    return write === 'written' ? verdict.value : cell.get()
  }
  if (verdict === 'unknown' || lease.stopped)
    return (await lease.end(doubt)) === 'lost' ? cell.get() : withoutVerdict(doubt)

  // The rerun starts only if no late result has arrived during the look-up.
  lease.record = applicant.attemptRecord(token, doubt)
  try {
    return (await lease.confirm()) ? applicant.start(lease) : await cell.get()
  } catch (error) {
    lease.undo()
    throw error
  }
}

export function describeDoubt(id: Identity, { meta, startedAt, number, failed }: OpenRecord): Doubt {
  const owner = failed ? 'failed' : 'vanished'
  return { ...id, meta: meta === undefined ? undefined : decodeValue(meta), startedAt, number, owner }
}

/** Adapts the application's `recover` to the engine: it is given `context` too, and its value is encoded. */
export function encodingVerdicts<Value, Context>(
  given: Recover<Value, Context> | undefined,
  context: Context,
  encode: (value: Value) => string,
): Recover<string> | undefined {
  if (typeof given !== 'function') return given
  return async (doubt) => {
    const verdict = checkVerdict(await given({ ...doubt, ...context }))
    return typeof verdict === 'object' ? { value: encode(verdict.value) } : verdict
  }
}

function checkVerdict<Value>(verdict: Verdict<Value>): Verdict<Value> {
  if (verdict === 'rerun' || verdict === 'unknown' || Object.hasOwn(verdict ?? {}, 'value')) return verdict
  throw new TypeError("Engang: `recover` must return { value }, 'rerun' or 'unknown'.")
}

async function lookUp(
  { engine, id }: Cell,
  ask: Exclude<Recover<string>, 'rerun'>,
  doubt: OpenRecord,
): Promise<Verdict<string>> {
  try {
    const verdict = await ask(describeDoubt(id, doubt))
    engine.emit?.({ type: 'recovered', id, verdict: typeof verdict === 'object' ? 'value' : verdict })
    return verdict
  } catch (error) {
    engine.report({ type: 'recover-failed', id, error })
    return 'unknown'
  }
}

function withoutVerdict({ answer }: OpenRecord): string {
  if (answer === undefined) throw new IdempotencyError('in-doubt')
  return answer
}
