import { IdempotencyError } from '../errors.ts'
import { hashedRowKey } from '../record/identity.ts'
import type { OpenRecord } from '../record/record.ts'
import { judge } from '../state.ts'
import type { Found } from '../store/store.ts'
import { Applicant, type Call } from './applicant.ts'
import { Cell } from './cell.ts'
import { Claim } from './claim.ts'
import type { Engine } from './engine.ts'
import { recover } from './recovery.ts'

/** The caller either runs the work, or is given a result to replay. */
export type Admission = Claim | string

/** Takes a call through the state machine. Throws an `IdempotencyError` to refuse it. */
export async function admit(engine: Engine, call: Call): Promise<Admission> {
  const applicant = new Applicant(new Cell(engine, call.id), call)
  const { id, fingerprint, options } = call
  // Most keys are new, and a claim that is refused brings back the record, so nothing is read first.
  // A draining engine makes no claim, but still replays.
  let found: Claim | Found | null
  try {
    found = await (engine.draining ? applicant.cell.get() : applicant.claim(null))
  } catch (error) {
    if (!options.unguardedWhenStoreDown || engine.draining || !(error instanceof IdempotencyError))
      throw error
    engine.report({ type: 'unguarded', reason: 'store-down', kind: id.kind, id })
    return new Claim()
  }

  const { cell } = applicant
  while (!(found instanceof Claim)) {
    const owed = found && engine.backlog.hurry(found.revision)
    if (owed && (await owed)) found = await cell.get()
    const revision = found?.revision ?? null
    const judgement = judge(cell.read(found), { kind: id.kind, fingerprint }, engine.now())
    switch (judgement.state) {
      case 'new':
        found = await applicant.claim(revision)
        break
      case 'expired':
        if (judgement.record.status === 'open') await keepListed(cell, judgement.record)
        found = await applicant.claim(revision)
        break
      case 'completed':
        return judgement.record.result
      case 'mismatch':
        throw new IdempotencyError('mismatch')
      case 'in-progress':
        if (!(await applicant.wait())) throw new IdempotencyError('in-progress')
        found = await cell.get()
        break
      case 'in-doubt': {
        const outcome = await recover(applicant, judgement.record, revision)
        if (typeof outcome === 'string') return outcome
        found = outcome
      }
    }
  }
  return found
}

/**
 * An operation that expires in doubt is copied aside, so that the key's next use does not take it off the list.
 * Each attempt has a copy of its own, since a host whose clock lags may still start another.
 */
async function keepListed({ engine, id, key }: Cell, record: OpenRecord): Promise<void> {
  const aside = new Cell(engine, id, hashedRowKey(`${record.owner}@${key}`))
  if (await aside.replace({ ...record, id }, null)) engine.report({ type: 'expired-in-doubt', id })
}
