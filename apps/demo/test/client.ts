import { randomUUID } from 'node:crypto'

export const ORDER = { reference: 'A-1001', to: 'Tromsø', weightKg: 2 }

/** A new account's calls to the parcel API on one store. */
export function clientOf(url, store) {
  const account = randomUUID()
  async function send(binding, { method = 'POST', path = '/api/parcels', key, body, headers }) {
    const response = await fetch(url + path, {
      method,
      body: JSON.stringify(body),
      headers: {
        authorization: `Bearer ${account}`,
        'idempotency-key': key,
        'demo-binding': binding,
        'demo-store': store,
        ...(body && { 'content-type': 'application/json' }),
        ...headers,
      },
    })
    return {
      status: response.status,
      type: response.headers.get('content-type'),
      location: response.headers.get('location'),
      replayed: response.headers.has('idempotency-replayed'),
      bytes: Buffer.from(await response.arrayBuffer()),
    }
  }
  return { account, send }
}
