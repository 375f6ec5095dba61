import { createOnce } from '@engang/core'
import { memoryStore } from '@engang/memory'
import { idempotency } from '@engang/next'

// A store that takes a claim, and then no write until a DELETE brings it back.
const memory = memoryStore()
let away = true
const swap = (row, expected) =>
  expected && away ? Promise.reject(new Error('The store is away.')) : memory.swap(row, expected)
const once = createOnce({ store: { ...memory, swap }, onEvent() {} })

export const POST = idempotency(once, { scope: 'host' })(() => Response.json(crypto.randomUUID()))

const HOST = Symbol.for('@next/request-context')
const pending = new Set()

/** Stands in for a serverless host, which gives Next.js its `waitUntil` in this way. */
export function PUT() {
  const waitUntil = (work) => {
    pending.add(work)
    work.finally(() => pending.delete(work))
  }
  globalThis[HOST] = { get: () => ({ waitUntil }) }
  return new Response()
}

export async function DELETE() {
  delete globalThis[HOST]
  away = false
  const waited = pending.size
  await Promise.all(pending)
  return Response.json(waited)
}
