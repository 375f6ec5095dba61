import { randomUUID } from 'node:crypto'
import { createOnce } from '@engang/core'
import { getAttempt, idempotency } from '@engang/express'

/** What the suite passes to each server process. */
export const settings = JSON.parse(process.argv[2] ?? '{}')

/**
 * Serves `POST /orders`, whose one step calls `insert(client, { id, reference })` in a transaction. It tells the
 * parent process of each stage that an order passes, and freezes at the one that `X-Pause-At` names.
 */
export function serveOrders(express, store, insert) {
  const handlers = []

  async function placeOrder(req, res) {
    function reach(stage) {
      process.send({ stage })
      if (req.get('x-pause-at') === stage) process.kill(process.pid, 'SIGSTOP')
    }
    const transaction = store.transaction(async (client) => {
      const order = { id: randomUUID(), reference: req.body.reference }
      await insert(client, order)
      reach('inserted')
      return order
    })
    const order = await getAttempt(req).step('order', {
      transact: (beforeCommit) =>
        transaction.transact((value, swap) => beforeCommit(value, swap).then(() => reach('recorded'))),
    })
    reach('committed')
    res.status(201).json(order)
  }

  const once = createOnce({ store, leaseMs: settings.leaseMs, onEvent() {} })
  const server = express()
    .use(express.json())
    .use(idempotency(once, { scope: 'shop', recover: 'rerun' }))
    .post('/orders', (req, res, next) => {
      handlers.push(placeOrder(req, res).catch(next))
    })
    .use((error, _req, res, _next) => res.status(500).json({ error: error.message }))
    .listen(0, '127.0.0.1', () => process.send({ port: server.address().port }))

  process.on('message', () => Promise.all(handlers).then(() => process.send({ idle: true })))
  process.on('disconnect', () => process.exit())
}
