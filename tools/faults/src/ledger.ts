import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { HOST } from './http.ts'

/** The carrier, which knows nothing of Engang. */
export interface Ledger {
  readonly port: number
  /** Every booking ever made, by reference. */
  readonly bookings: ReadonlyMap<string, readonly number[]>
  stop(): void
}

/**
 * `POST /?reference&by` books, as often as it is asked, unless the time `by` has passed. `GET /?reference` gives
 * the first booking, or null.
 */
export async function startLedger(): Promise<Ledger> {
  const bookings = new Map<string, number[]>()
  let count = 0
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    const query = new URLSearchParams(request.url?.slice(1))
    const reference = String(query.get('reference'))
    const made = bookings.get(reference) ?? []
    if (request.method === 'GET') return void response.end(JSON.stringify(made[0] ?? null))
    if (Date.now() > Number(query.get('by'))) return void response.writeHead(410).end()
    bookings.set(reference, [...made, ++count])
    response.end(String(count))
  })
  await once(server.listen(0, HOST), 'listening')
  return {
    port: (server.address() as AddressInfo).port,
    bookings,
    stop: () => server.close().closeAllConnections(),
  }
}
