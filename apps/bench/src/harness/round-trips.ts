import { once } from 'node:events'
import { type AddressInfo, connect, createServer } from 'node:net'
import { HOST } from './http-route.ts'

/** Stands between contestants and a store, and keeps running totals of what passes. */
export interface Meter<Totals> {
  /** Reaches the store through the meter. */
  readonly url: string
  read(): Totals
}

/** Counts each time that a client speaks after the server has. It ends with this process. */
export async function meterRoundTrips(storeUrl: string): Promise<Meter<{ trips: number }>> {
  const url = new URL(storeUrl)
  const port = Number(url.port)
  let trips = 0
  const relay = createServer({ noDelay: true }, (client) => {
    const store = connect({ host: HOST, port, noDelay: true })
    let answered = true
    client.on('data', () => {
      if (answered) trips++
      answered = false
    })
    store.on('data', () => {
      answered = true
    })
    client.on('error', () => store.destroy()).pipe(store)
    store.on('error', () => client.destroy()).pipe(client)
  })
  await once(relay.listen(0, HOST).unref(), 'listening')
  url.port = String((relay.address() as AddressInfo).port)
  // Otherwise the MongoDB driver would find the replica set's own address, and go round the meter.
  if (url.protocol === 'mongodb:') url.search = 'directConnection=true'
  return { url: url.href, read: () => ({ trips }) }
}
