import { Cell } from './engine/cell.ts'
import type { Engine } from './engine/engine.ts'
import { describeDoubt } from './engine/recovery.ts'
import { sleep } from './engine/time.ts'
import { writerOf } from './engine/writer.ts'
import { IdempotencyError } from './errors.ts'
import { checkOptions, type Doubt, NOT_NEGATIVE, type Verdict } from './options.ts'
import { decodeRecord } from './record/format.ts'
import { holdsResponses, type Identity, identify, identityOf, type OperationId } from './record/identity.ts'
import { type OpenRecord, type OperationRecord, settled, TOMBSTONE } from './record/record.ts'
import { encodeReply, toReply } from './record/reply.ts'
import { encodeOrThrow } from './record/result.ts'
import { judge, type State } from './state.ts'
import type { Found } from './store/store.ts'

/** An entry of `inDoubt()`. It is plain data, and can be passed to `resolve` later or from another process. */
export interface ListedDoubt extends Doubt {
  /** The row as it was listed. */
  readonly listed: { readonly row: string; readonly revision: string }
}

/** What `inspect` finds. An operation with no result yet also shows what `recover` would get. */
export interface Inspection extends Identity, Partial<Omit<Doubt, keyof Identity>> {
  readonly state: Exclude<State, 'mismatch'>
  readonly expiresAt?: number
  /** The names of the finished steps, while there is no result. */
  readonly steps?: readonly string[]
}

const DEFAULT_DRAIN_MS = 30_000
const DRAIN_POLL_MS = 10

function cellOf(engine: Engine, id: OperationId | ListedDoubt): Cell {
  return new Cell(engine, identify(id.kind, id.scope, id.key), 'listed' in id ? id.listed.row : undefined)
}

export async function inspect(engine: Engine, id: OperationId): Promise<Inspection> {
  const cell = cellOf(engine, id)
  const record = cell.read(await cell.get())
  const state = judge(record, cell.id, engine.now()).state as Inspection['state']
  if (record === undefined || record.status === 'freed') return { ...cell.id, state }
  if (record.status === 'completed') return { ...cell.id, state, expiresAt: record.expiresAt }
  const { owner, ...attempt } = describeDoubt(cell.id, record)
  const steps = (record.steps ?? []).map(([name]) => name)
  return { ...attempt, ...(state !== 'in-progress' && { owner }), state, expiresAt: record.expiresAt, steps }
}

/** It need not read the record that it replaces, so it also clears one that is unreadable. */
export async function forget(engine: Engine, id: OperationId): Promise<void> {
  const cell = cellOf(engine, id)
  const first = await cell.get()
  if (!first) return
  // It follows one owner's writes only. Any other may be the key's next use, after a tombstone that was sent twice.
  let found: Found | null = first
  while (found && writerOf(found.revision) === writerOf(first.revision)) {
    found = await cell.swap(TOMBSTONE, engine.newToken(), found.revision)
  }
  if (found && cell.read(found)?.status !== 'freed') {
    throw new IdempotencyError('mismatch', { detail: 'The key changed hands meanwhile. Look again.' })
  }
  engine.emit?.({ type: 'forgotten', id: cell.id })
}

export async function* inDoubt(engine: Engine): AsyncGenerator<ListedDoubt> {
  const seen = new Set<string>()
  const unreadable: unknown[] = []
  for await (const row of engine.store.due(Math.floor(engine.now()))) {
    if (seen.has(row)) continue
    seen.add(row)
    const found = await engine.store.get(row)
    if (!found) continue
    try {
      const record = decodeRecord(row, found.value, engine.cipher)
      if (!isUnsettled(record, engine.now())) continue
      yield {
        ...describeDoubt(record.id ?? identityOf(row), record),
        listed: { row, revision: found.revision },
      }
    } catch (cause) {
      unreadable.push(new Error(`The record ${row} cannot be read.`, { cause }))
    }
  }
  // One bad record must hide neither itself nor the rest of the list.
  if (unreadable.length > 0) throw new AggregateError(unreadable, 'Engang: some records cannot be read.')
}

export async function resolve(
  engine: Engine,
  id: OperationId | ListedDoubt,
  verdict: Exclude<Verdict<unknown>, 'unknown'>,
): Promise<void> {
  const cell = cellOf(engine, id)
  const result = verdict === 'rerun' ? undefined : encodeVerdict(cell.id, verdict)
  const found = await cell.get()
  const record = cell.read(found)
  const now = engine.now()
  if (judge(record, cell.id, now).state === 'in-progress') {
    throw new IdempotencyError('in-progress', {
      detail: 'The operation is running, so it cannot be resolved.',
    })
  }
  const unchanged = found && (!('listed' in id) || id.listed.revision === found.revision)
  if (!unchanged || !isUnsettled(record, now) || !(await cell.replace(resolved(record), found.revision))) {
    throw new IdempotencyError('mismatch', {
      detail: 'The operation is not in doubt, or has changed. Look again.',
    })
  }
  engine.emit?.({ type: 'resolved', id: cell.id, verdict: result === undefined ? 'rerun' : 'value' })

  function resolved(doubt: OpenRecord): OperationRecord {
    if (result !== undefined) return settled(doubt, result, now)
    // An expired key is free already, and only has to leave the list.
    return judge(doubt, cell.id, now).state === 'expired' ? TOMBSTONE : { ...doubt, mayRerun: true }
  }
}

export async function drain(
  engine: Engine,
  options: { readonly timeoutMs?: number } = {},
): Promise<Identity[]> {
  checkOptions(options, { timeoutMs: NOT_NEGATIVE })
  engine.draining = true
  const until = performance.now() + (options.timeoutMs ?? DEFAULT_DRAIN_MS)
  while (engine.leases.members.length > 0 && performance.now() < until) await sleep(DRAIN_POLL_MS)
  return engine.leases.members.map((lease) => lease.cell.id)
}

/** In doubt, or expired while it was. Judged as `run`, whose doubt does not expire. */
function isUnsettled(record: OperationRecord | undefined, now: number): record is OpenRecord {
  return judge(record, { kind: 'run' }, now).state === 'in-doubt'
}

function encodeVerdict({ kind }: Identity, verdict: { readonly value: unknown }): string {
  if (!Object.hasOwn(verdict ?? {}, 'value'))
    throw new TypeError("Engang: resolve takes { value } or 'rerun'.")
  return holdsResponses(kind) ? encodeReply(toReply(verdict.value)) : encodeOrThrow('`value`', verdict.value)
}
