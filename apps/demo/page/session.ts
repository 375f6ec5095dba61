import type { Order } from '../src/parcels/order.ts'
import type { BindingName, StoreName } from '../src/protocol.ts'

const CITIES = ['Aarhus', 'Bergen', 'Odense', 'Tromsø', 'Malmö', 'Aalborg']

/** One order, with its key and what has become of it. */
export interface Shipment {
  readonly order: Order
  readonly key: string
  sent: boolean
  parcelId?: string
  /** The label of the last answer. A mismatch is a state of a request, so no record shows it. */
  outcome?: string
  /** The handler started, and no result has been seen. */
  unfinished?: boolean
}

/** One visitor's account on one store. */
export class Session {
  readonly account = `shop-${crypto.randomUUID().slice(0, 8)}`
  #orders = 0
  shipment = this.#draft()

  constructor(
    public binding: BindingName,
    readonly store: StoreName,
  ) {}

  /** Moves on to an order that has not been sent. */
  next(): Shipment {
    if (this.shipment.sent) this.shipment = this.#draft()
    return this.shipment
  }

  #draft(): Shipment {
    const number = this.#orders++
    const order = { reference: `A-${1001 + number}`, to: `${CITIES[number % CITIES.length]}`, weightKg: 2 }
    return { order, key: `${order.reference}_${crypto.randomUUID().slice(0, 18)}`, sent: false }
  }
}
