import { once as event } from 'node:events'
import { createOnce } from '@engang/core'
import { idempotency } from '@engang/express'
import { memoryStore } from '@engang/memory'
import { startProxy } from '@engang/servers'
import express from 'express'
import { onTestFinished } from 'vitest'

/**
 * An Engang server behind a fault proxy, for one test. `handler` also gets the number of its run.
 * `sent` has every write that arrived, and `runs` every one that reached the handler.
 */
export async function serve(
  handler = created,
  { before = [], options = {}, store = memoryStore(), leaseMs } = {},
) {
  const sent = []
  const runs = []
  const app = express()
  app.use(express.raw({ type: () => true }), (req, _res, next) => {
    const { 'idempotency-key': key, 'content-type': type } = req.headers
    if (req.method !== 'GET') sent.push({ key, type, body: req.body?.toString('latin1') })
    next()
  })
  app.use(...before, idempotency(createOnce({ store, leaseMs }), { scope: 'shop', ...options }))
  app.use((req, res) => handler(req, res, runs.push(req)))
  const server = app.listen(0, '127.0.0.1')
  await event(server, 'listening')
  const proxy = await startProxy(server.address().port)
  onTestFinished(async () => {
    await proxy.stop()
    server.close().closeAllConnections()
  })
  return { url: `http://127.0.0.1:${proxy.port}`, proxy, sent, runs }
}

export function created(_req, res, run) {
  res.status(201).json({ run })
}

/** A promise with the function that fulfils it. */
export function gate() {
  let open: () => void
  const opened = new Promise((resolve) => {
    open = resolve
  })
  return { open, opened }
}
