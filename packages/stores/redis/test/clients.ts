import { randomUUID } from 'node:crypto'
import * as ioredis6 from 'ioredis'
import * as ioredis5 from 'ioredis5'
import { afterAll } from 'vitest'

export const majors = [
  { name: 'ioredis 5', Redis: ioredis5.Redis, Cluster: ioredis5.Cluster },
  { name: 'ioredis 6', Redis: ioredis6.Redis, Cluster: ioredis6.Cluster },
]

const clients = []

/** Closes a client when the test file ends. Its connection errors are the tests' own doing. */
export function owned(client) {
  clients.push(client)
  return client.on('error', () => {})
}

afterAll(() => {
  for (const client of clients) client.disconnect()
})

export const row = (fields) => ({ key: randomUUID(), revision: randomUUID(), value: 'value', ...fields })

export async function listDue(store, time) {
  const keys = new Set()
  for await (const key of store.due(time)) keys.add(key)
  return [...keys].sort()
}
