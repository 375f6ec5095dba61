import type { Row, Store, Transaction } from '@engang/core'
import { writerOf } from '../../../packages/core/src/engine/writer.ts'
import type { Host } from './clock.ts'
import type { Database } from './database.ts'
import type { Actor } from './history.ts'
import type { Scenario } from './scenario.ts'

const FAULTS = ['calls lost', 'replies lost', 'calls delayed', 'calls sent twice'] as const
const LATENCY_MS = 4
const LONGEST_DELAY_MS = 5_000

/** Carries store calls between hosts and the database, and loses, delays, reorders and repeats them. */
export class Network {
  faultRate: number
  readonly #database: Database
  readonly #cutUntil = new Map<Host, number>()
  /** One call may make another's write, so a write is known by its token. */
  readonly #writers = new Map<string, Actor>()
  #state: number

  constructor(database: Database, { seed, faultRate }: Scenario) {
    this.#database = database
    this.#state = seed
    this.faultRate = faultRate
  }

  partition(host: Host, until: number): void {
    this.#cutUntil.set(host, until)
  }

  store(): Store {
    const database = this.#database
    const list = (time: number): Promise<string[]> => this.#send(() => database.due(time))
    return {
      swap: (row, expected) => {
        const actor = this.#writers.get(writerOf(row.revision)) ?? database.clock.acting
        this.#writers.set(writerOf(row.revision), actor)
        return this.#send(() => database.swap(row, expected, actor))
      },
      get: (key) => this.#send(() => database.get(key) ?? null),
      async *due(time) {
        yield* await list(time)
      },
    }
  }

  /** An optimistic transaction: it commits, at most once, only if the row that it swapped is unchanged. */
  transaction<T>(actor: Actor, work: () => Promise<T>, onCommit: () => void): Transaction<T> {
    const database = this.#database
    return {
      transact: async (beforeCommit) => {
        const value = await work()
        let pending: [Row, string | null] | undefined
        await beforeCommit(value, async (row, expected) => {
          const held = await this.#send(() => database.get(row.key) ?? null)
          if ((held?.revision ?? null) !== expected) return held
          pending = [row, expected]
          return row
        })
        let committed: boolean | undefined
        const commit = (): void => {
          if (committed !== undefined) return
          committed = !pending || database.swap(...pending, actor) === pending[0]
          if (committed) onCommit()
        }
        await this.#send(commit).catch((error: unknown) => {
          if (committed) database.coverage.saw('commits that were not acknowledged')
          throw error
        })
        if (!committed) throw new Error('Write conflict.')
        return value
      },
    }
  }

  #send<T>(apply: () => T): Promise<T> {
    const { clock, coverage } = this.#database
    const { acting } = clock
    const { host } = acting
    const cut = clock.now < (this.#cutUntil.get(host) ?? 0)
    const unlucky = this.#random() < this.faultRate ? FAULTS[this.#upTo(FAULTS.length)] : undefined
    const fault = cut ? 'calls lost' : unlucky
    const quick = (): number => 1 + this.#upTo(LATENCY_MS)
    const slow = (): number => 1 + Math.floor(this.#random() ** 3 * LONGEST_DELAY_MS)
    if (fault) {
      coverage.saw(fault)
      host.troubledUntil = Math.max(host.troubledUntil, clock.now + 2 * LONGEST_DELAY_MS)
    }

    return new Promise((resolve, reject) => {
      const deliver = (thereMs: number, backMs?: number): void => {
        clock.after(thereMs, undefined, () => {
          const reply = apply()
          if (backMs !== undefined) clock.after(backMs, acting, () => resolve(reply))
        })
      }
      const fail = (): void => void clock.after(slow(), acting, () => reject(new Error('Connection lost.')))
      switch (fault) {
        case undefined:
          return deliver(quick(), quick())
        case 'calls lost':
          return fail()
        case 'replies lost':
          deliver(this.#random() < 0.5 ? quick() : slow())
          return fail()
        case 'calls delayed':
          return deliver(slow(), slow())
        case 'calls sent twice':
          // The caller hears the answer to either copy.
          deliver(quick(), this.#random() < 0.5 ? quick() : undefined)
          return deliver(slow(), quick())
      }
    })
  }

  #upTo(limit: number): number {
    return Math.floor(this.#random() * limit)
  }

  /** A linear congruential generator, of which only the high bits are used. */
  #random(): number {
    this.#state = (Math.imul(this.#state, 1_664_525) + 1_013_904_223) >>> 0
    return this.#state / 2 ** 32
  }
}
