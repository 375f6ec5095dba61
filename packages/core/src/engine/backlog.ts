import { statusOf } from '../record/reply.ts'
import { notKept } from '../record/result.ts'
import type { Lease } from './lease.ts'
import { sleep } from './time.ts'
import { writerOf } from './writer.ts'

/** Beyond this, new claims are refused, which bounds the memory of an outage without dropping a result. */
const MAX_WEIGHT = 64 * 1024 * 1024
/** About what a waiting write holds besides its result. */
const WRITE_WEIGHT = 4 * 1024
const FIRST_PAUSE_MS = 20
const LONGEST_PAUSE_MS = 1_000
/** A call that has had no answer for this long is on a dead connection. */
const LONGEST_WAIT_MS = 60_000
/** A store that takes the lease but not the result, this often in a row, is full or finds it too large. */
const REFUSALS_TO_DROP = 20
/** Long enough for a failover or a restart. After that the key is in doubt, as after a crash. */
const GIVE_UP_MS = 15 * 60_000

/** The last writes of attempts that the store did not acknowledge, each retried until it does. */
export class Backlog {
  readonly #waiting = new Map<string, Lease>()
  #weight = 0

  get full(): boolean {
    return this.#weight > MAX_WEIGHT
  }

  add(lease: Lease): void {
    const { engine, id } = lease.cell
    if (this.#waiting.has(lease.writer.token)) return
    if (!lease.undone) engine.report({ type: 'write-delayed', id })
    const done = this.#retry(lease)
    for (const waitUntil of [engine.waitUntil, lease.terms.waitUntil]) {
      try {
        waitUntil?.(done)
      } catch {
        // A host refuses outside a request. The retry goes on for as long as the process does.
      }
    }
  }

  /** If this process owes a write on top of `revision`, makes it now, so that a retry need not wait for it. */
  hurry(revision: string): Promise<boolean> | undefined {
    const lease = this.#waiting.size > 0 ? this.#waiting.get(writerOf(revision)) : undefined
    return lease && this.#write(lease)
  }

  async #retry(lease: Lease): Promise<void> {
    const { cell, writer } = lease
    const { engine, id } = cell
    const weight = WRITE_WEIGHT + (writer.last?.status === 'completed' ? writer.last.result.length : 0)
    this.#waiting.set(writer.token, lease)
    this.#weight += weight
    engine.leases.add(lease)

    const start = performance.now()
    // A call that timed out stays in the driver's queue. At a fixed deadline, retries would keep a slow store
    // too slow for any of them, so each waits as long as all those before it.
    const waitedMs = (): number => Math.ceil(performance.now() - start)
    let refusals = 0
    for (
      let pause = FIRST_PAUSE_MS;
      !(await this.#write(lease, Math.min(waitedMs(), LONGEST_WAIT_MS))) && waitedMs() < GIVE_UP_MS;
      pause *= 2
    ) {
      refusals = (await holdKey(lease)) ? refusals + 1 : 0
      if (refusals === REFUSALS_TO_DROP) dropResult(lease)
      await sleep(Math.min(pause, LONGEST_PAUSE_MS, engine.leaseMs / 3), { background: true })
    }

    if (this.#remove(lease)) engine.report({ type: 'write-abandoned', id })
    this.#weight -= weight
  }

  /** True once there is nothing more to write. */
  async #write(lease: Lease, patienceMs?: number): Promise<boolean> {
    const { cell, writer, record } = lease
    if (!this.#waiting.has(writer.token)) return true
    try {
      const written = await writer.write(true, patienceMs)
      // A step that finished while the write was on its way is still to be written.
      if (written && lease.record.steps !== record.steps) return this.#write(lease, patienceMs)
      if (!this.#remove(lease)) return true
      if (written && !lease.undone) cell.engine.emit?.({ type: 'write-landed', id: cell.id })
      if (!written && writer.last?.status === 'completed') lease.lose()
      return true
    } catch {
      return false
    }
  }

  #remove(lease: Lease): boolean {
    lease.cell.engine.leases.delete(lease)
    return this.#waiting.delete(lease.writer.token)
  }
}

/** Renews the lease of a result that is still to be written. */
async function holdKey(lease: Lease): Promise<boolean> {
  if (lease.writer.last?.status !== 'completed') return false
  lease.extend()
  return lease.writer.writeOpen().catch(() => false)
}

function dropResult({ writer }: Lease): void {
  const { last } = writer
  if (last?.status === 'completed') writer.last = { ...last, result: notKept(statusOf(last.result)) }
}
