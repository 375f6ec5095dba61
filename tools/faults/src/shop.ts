import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Attempt, Doubt, Verdict } from '@engang/core'
import { type Answer, send } from './http.ts'

export const LEASE_MS = 1_000
/** How long after its arrival a request may still book. */
const BOOKING_WINDOW_MS = 1_500
const CARRIER_TIMEOUT_MS = 5_000

/** The body of a 201. No two runs or look-ups make the same `receipt`, so only a replay repeats one. */
export interface Confirmation {
  readonly reference: string
  readonly booking: number
  readonly receipt: string
}

export interface Response {
  readonly status: 201 | 503
  readonly body: object
}

/** The application, without its framework. */
export interface Shop {
  readonly options: {
    readonly scope: string
    meta(request: object): number
    readonly recover: 'rerun' | ((doubt: Doubt) => Promise<Verdict<Response>>)
  }
  order(request: object, body: unknown, attempt: Attempt): Promise<Response>
}

function confirm(reference: string, booking: number): Response {
  return { status: 201, body: { reference, booking, receipt: randomUUID() } satisfies Confirmation }
}

/** A `careless` shop reruns without looking, which the ledger must catch. */
export function openShop(ledgerPort: number, careless: boolean): Shop {
  const deadlines = new WeakMap<object, number>()

  function carrier(method: 'GET' | 'POST', query: string): Promise<Answer> {
    return send(ledgerPort, { method, path: `/?${query}`, timeoutMs: CARRIER_TIMEOUT_MS })
  }

  function meta(request: object): number {
    const by = Date.now() + BOOKING_WINDOW_MS
    deadlines.set(request, by)
    return by
  }

  /** A paused owner may still book, so "not found" counts only once the carrier would refuse its booking. */
  async function recover({ key, meta: by }: Doubt): Promise<Verdict<Response>> {
    const tooLate = Date.now() > Number(by)
    const booking: number | null = JSON.parse((await carrier('GET', `reference=${key}`)).body)
    if (booking !== null) return { value: confirm(key, booking) }
    return tooLate ? 'rerun' : 'unknown'
  }

  async function order(request: object, body: unknown, attempt: Attempt): Promise<Response> {
    const { reference } = body as { reference: string }
    const serial = Number(reference.split('-').at(-1))
    const first = attempt.number === 1
    const book = async (): Promise<number> => {
      const { status, body } = await carrier('POST', `reference=${reference}&by=${deadlines.get(request)}`)
      if (status !== 200) throw new RangeError('Too late to book.')
      return Number(body)
    }

    if (first && serial % 200 === 7) throw new Error('Failed before booking.')
    await sleep(Math.random() * 10)
    try {
      const booking = await (serial % 4 === 0 ? attempt.step('book', book) : book())
      if (first && serial % 100 === 9) throw new Error('Failed after booking.')
      await sleep(serial % 500 === 11 ? 2 * LEASE_MS : Math.random() * 10)
      return confirm(reference, booking)
    } catch (error) {
      if (error instanceof RangeError && attempt.release()) return { status: 503, body: { retry: true } }
      throw error
    }
  }

  return { options: { scope: 'shop', meta, recover: careless ? 'rerun' : recover }, order }
}
