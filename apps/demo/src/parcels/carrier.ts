import { createHmac, timingSafeEqual } from 'node:crypto'
import type { Order } from './order.ts'

export interface Parcel extends Order {
  readonly id: string
  readonly status: 'booked' | 'cancelled'
}

/** The body of the carrier's webhook. */
export interface Delivered {
  readonly id?: string
  readonly account: string
}

export const NO_SUCH_PARCEL = { error: 'There is no such parcel.' }

const TIMEOUT_MS = 20_000

export function sign(secret: string, body: string | Buffer): string {
  return createHmac('sha256', secret).update(body).digest('hex')
}

/** The client of a carrier that knows no idempotency keys: every call to `book` is another parcel. */
export class Carrier {
  constructor(
    private readonly url: string,
    private readonly secret: string,
  ) {}

  async book(account: string, order: Order): Promise<Parcel> {
    return (await this.call('POST', `${account}/parcels`, order)).json() as Promise<Parcel>
  }

  /** The parcel with this reference that was booked at or after `since`, if there is one. */
  async find(account: string, reference: string, since: number): Promise<Parcel | undefined> {
    const query = new URLSearchParams({ reference, since: String(since) })
    const response = await this.call('GET', `${account}/parcels?${query}`)
    return response.ok ? (response.json() as Promise<Parcel>) : undefined
  }

  async cancel(account: string, id: string): Promise<Parcel | undefined> {
    const response = await this.call('DELETE', `${account}/parcels/${encodeURIComponent(id)}`)
    return response.ok ? (response.json() as Promise<Parcel>) : undefined
  }

  /** Buys a label, as a PDF. Each one is charged for. */
  async buyLabel(account: string, id: string): Promise<Buffer<ArrayBuffer> | undefined> {
    const response = await this.call('POST', `${account}/parcels/${encodeURIComponent(id)}/label`)
    return response.ok ? Buffer.from(await response.arrayBuffer()) : undefined
  }

  /** Sends the recipient a text message. */
  async textRecipient({ account }: Delivered): Promise<void> {
    await this.call('POST', `${account}/texts`)
  }

  hasSigned(body: Buffer, signature: string | null): boolean {
    const [given, expected] = [Buffer.from(signature ?? ''), Buffer.from(sign(this.secret, body))]
    return given.length === expected.length && timingSafeEqual(given, expected)
  }

  private async call(method: string, path: string, body?: Order): Promise<Response> {
    const response = await fetch(`${this.url}/${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
    if (response.ok || response.status === 404) return response
    throw new Error(`The carrier answered ${response.status}.`)
  }
}
