import { setTimeout as sleep } from 'node:timers/promises'
import type { Fleet } from './fleet.ts'
import { send } from './http.ts'

/** Shorter than a pause, and than the slowest handlers. */
const FIRST_TIMEOUT_MS = 800
const LONGEST_PAUSE_MS = 1_000

/** Callers that time out, retry on any server, send duplicates and sometimes give up. */
export class Clients {
  requests = 0
  /** The bodies of all the 201s that each reference has had. */
  readonly confirmations = new Map<string, Set<string>>()
  /** Answers that no correct server gives to these requests. */
  readonly wrongAnswers: string[] = []
  readonly #busy = new Set<Promise<unknown>>()
  #wake: (() => void) | undefined

  constructor(
    readonly fleet: Fleet,
    readonly atOnce: number,
    readonly signal: AbortSignal,
  ) {}

  /** Resolves once `count` more orders have begun. */
  async order(count: number): Promise<void> {
    for (let left = count; left > 0; left--) {
      const serial = this.confirmations.size
      const reference = `order-reference-${serial}`
      this.confirmations.set(reference, new Set())
      // One who gives up leaves a key that nobody asks about until the end.
      const tries = serial % 3 === 0 ? 1 : Number.POSITIVE_INFINITY
      const copies = serial % 5 === 0 ? 2 : 1
      await this.#begin(Promise.all(Array.from({ length: copies }, () => this.#persist(reference, tries))))
    }
  }

  /** Sends every order again until it is confirmed, and waits for all. */
  async askAgain(): Promise<void> {
    await Promise.all(this.#busy)
    for (const reference of this.confirmations.keys()) {
      await this.#begin(this.#persist(reference, Number.POSITIVE_INFINITY))
    }
    await Promise.all(this.#busy)
    this.signal.throwIfAborted()
  }

  /** Resolves when there is room for another. */
  async #begin(order: Promise<unknown>): Promise<void> {
    this.#busy.add(order)
    void order.then(() => {
      this.#busy.delete(order)
      this.#wake?.()
    })
    if (this.#busy.size >= this.atOnce)
      await new Promise<void>((resolve) => {
        this.#wake = resolve
      })
    this.signal.throwIfAborted()
  }

  async #persist(reference: string, tries: number): Promise<void> {
    for (let tried = 1; !(await this.#ask(reference, tried * FIRST_TIMEOUT_MS)); tried++) {
      if (tried >= tries || this.signal.aborted) return
      await sleep(Math.random() * Math.min(50 * 2 ** tried, LONGEST_PAUSE_MS))
    }
  }

  /** False if it is worth asking again. */
  async #ask(reference: string, timeoutMs: number): Promise<boolean> {
    const port = this.fleet.anyPort()
    if (port === undefined) return false
    this.requests++
    const headers = { 'idempotency-key': reference }
    const call = { method: 'POST', path: '/orders', headers, body: { reference }, timeoutMs } as const
    const { status, body } = await send(port, call).catch(() => ({ status: undefined, body: '' }))
    if (status === undefined || status === 409 || status >= 500) return false
    if (status === 201) this.confirmations.get(reference)?.add(body)
    else this.wrongAnswers.push(`${reference}: ${status} ${body}`)
    return true
  }
}
