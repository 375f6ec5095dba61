import { randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import express, { type Response, Router } from 'express'
import type { Parcel } from '../parcels/carrier.ts'
import { Order } from '../parcels/order.ts'
import type { Tally } from '../protocol.ts'
import { drawLabel } from './label.ts'

interface Ledger {
  readonly bookings: { parcel: Parcel; readonly bookedAt: number }[]
  labels: number
  texts: number
}

function serial(): string {
  return randomBytes(4).toString('hex').toUpperCase()
}

/** A carrier with no idempotency of its own. It lives outside the API's process, so its ledger outlives a crash. */
export class FakeCarrier {
  readonly routes = Router()
  /** Signs its webhooks. */
  readonly secret = randomBytes(32).toString('hex')
  readonly #ledgers = new Map<string, Ledger>()
  readonly #interceptors = new Map<string, (reply: Response) => void>()

  constructor(now: () => number, latencyMs: number) {
    this.routes.post('/:account/parcels', express.json(), async ({ params: { account }, body }, res) => {
      const parcel: Parcel = { id: `PK${serial()}`, ...Order.parse(body), status: 'booked' }
      const intercept = this.#interceptors.get(account)
      this.#interceptors.delete(account)
      this.#ledgerOf(account).bookings.push({ parcel, bookedAt: now() })
      await sleep(latencyMs)
      if (intercept) intercept(res)
      else res.status(201).json(parcel)
    })

    this.routes.get('/:account/parcels', ({ params, query }, res) => {
      const found = this.#ledgerOf(params.account).bookings.findLast(
        ({ parcel, bookedAt }) => parcel.reference === query.reference && bookedAt >= Number(query.since),
      )
      return found ? res.json(found.parcel) : res.sendStatus(404)
    })

    this.routes.delete('/:account/parcels/:id', ({ params }, res) => {
      const booking = this.#find(params)
      if (!booking) return res.sendStatus(404)
      booking.parcel = { ...booking.parcel, status: 'cancelled' }
      return res.json(booking.parcel)
    })

    this.routes.post('/:account/parcels/:id/label', ({ params }, res) => {
      const parcel = this.#find(params)?.parcel
      if (!parcel) return res.sendStatus(404)
      this.#ledgerOf(params.account).labels++
      const lines = [
        parcel.id,
        `To: ${parcel.to}`,
        `${parcel.weightKg} kg`,
        parcel.reference,
        `Label ${serial()}`,
      ]
      return res.type('pdf').send(drawLabel(lines))
    })

    this.routes.post('/:account/texts', ({ params }, res) => {
      this.#ledgerOf(params.account).texts++
      res.sendStatus(204)
    })
  }

  tally(account: string): Tally {
    const { bookings, labels, texts } = this.#ledgerOf(account)
    const orders = new Set(bookings.map(({ parcel }) => parcel.reference)).size
    return { bookings: bookings.length, orders, labels, texts }
  }

  /** Books the account's next parcel, but hands the unsent reply to `intercept`. Returns what calls that off. */
  interceptNext(account: string, intercept: (reply: Response) => void): () => void {
    this.#interceptors.set(account, intercept)
    return () => void (this.#interceptors.get(account) === intercept && this.#interceptors.delete(account))
  }

  #find({ account, id }: { account: string; id: string }): Ledger['bookings'][number] | undefined {
    return this.#ledgerOf(account).bookings.find(({ parcel }) => parcel.id === id)
  }

  #ledgerOf(account: string): Ledger {
    const ledger = this.#ledgers.get(account) ?? { bookings: [], labels: 0, texts: 0 }
    this.#ledgers.set(account, ledger)
    return ledger
  }
}
