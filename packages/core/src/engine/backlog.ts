import { statusOf } from '../record/reply.ts'
import { notKept } from '../record/result.ts'
import type { Lease } from './lease.ts'
import { sleep } from './time.ts'

/** Beyond this, new claims are refused, which bounds the memory of an outage without dropping a result. */
const MAX_WEIGHT = 64 * 1024 * 1024
/** About what a waiting write holds besides its result. */
const WRITE_WEIGHT = 4 * 1024
const FIRST_PAUSE_MS = 20
const LONGEST_PAUSE_MS = 1_000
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
    engine.report({ type: 'write-delayed', id })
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
    const lease = this.#waiting.get(revision.slice(0, revision.indexOf('.')))
    return lease && this.#write(lease)
  }

  async #retry(lease: Lease): Promise<void> {
    const { cell, writer } = lease
    const { engine, id } = cell
    const weight = WRITE_WEIGHT + (writer.wanted.status === 'completed' ? writer.wanted.result.length : 0)
    this.#waiting.set(writer.token, lease)
    this.#weight += weight
    engine.leases.add(lease)

    const giveUpAt = performance.now() + GIVE_UP_MS
    let refusedSince: number | undefined
    for (
      let pause = FIRST_PAUSE_MS;
      !(await this.#write(lease)) && performance.now() < giveUpAt;
      pause *= 2
    ) {
      // A store that takes the lease but not the result, for a whole lease, is full or finds it too large.
      refusedSince = (await this.#holdKey(lease)) ? (refusedSince ?? performance.now()) : undefined
      if (refusedSince !== undefined && performance.now() - refusedSince >= engine.leaseMs) dropResult(lease)
      await sleep(Math.min(pause, LONGEST_PAUSE_MS, engine.leaseMs / 3), { background: true })
    }

    if (this.#waiting.delete(writer.token)) engine.report({ type: 'write-abandoned', id })
    this.#weight -= weight
    engine.leases.delete(lease)
  }

  /** True once there is nothing more to write. */
  async #write({ cell, writer, record }: Lease): Promise<boolean> {
    if (!this.#waiting.has(writer.token)) return true
    try {
      const written = await writer.write(true)
      if (!this.#waiting.delete(writer.token)) return true
      if (written) cell.engine.emit?.({ type: 'write-landed', id: cell.id })
      else if (writer.wanted.status === 'completed') {
        cell.engine.report({ type: 'lease-lost', id: cell.id, number: record.number })
      }
      return true
    } catch {
      return false
    }
  }

  /** Renews the lease of a result that is still to be written. It never follows on from a refusal. */
  async #holdKey({ cell, writer, record }: Lease): Promise<boolean> {
    if (writer.wanted.status !== 'completed' || !this.#waiting.has(writer.token)) return false
    const renewed = { ...record, leaseUntil: cell.engine.now() + cell.engine.leaseMs }
    return (await writer.tryWrite(renewed).catch(() => null)) === true
  }
}

function dropResult({ writer }: Lease): void {
  const { wanted } = writer
  if (wanted.status === 'completed') writer.wanted = { ...wanted, result: notKept(statusOf(wanted.result)) }
}
