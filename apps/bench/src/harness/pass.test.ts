import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { createOnce } from '@engang/core'
import { memoryStore } from '@engang/memory'
import { expect, onTestFinished, test } from 'vitest'
import { guarded } from '../contestants/engang-run.ts'
import { book, orderText, usage } from '../order.ts'
import { callRoute } from './call-route.ts'
import { HOST, httpRoute } from './http-route.ts'
import { freshPass, timePass } from './pass.ts'

async function firstAndReplay(route) {
  const pass = freshPass({ count: 20, inFlight: 4 })
  await timePass(route, pass)
  return timePass(route, { ...pass, kind: 'replay' })
}

async function serve(call, status = 201) {
  const server = createServer(async (req, res) => {
    res.writeHead(status).end(JSON.stringify(await call(await json(req))))
  })
  await once(server.listen(0, HOST), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return httpRoute({ port: server.address().port, usage })
}

const right = () => guarded(createOnce({ store: memoryStore() }))

function replaying(change) {
  const answers = new Map()
  return async (order) => {
    if (answers.has(order.id)) return change(answers.get(order.id), [...answers.values()])
    answers.set(order.id, book(order))
    return answers.get(order.id)
  }
}

for (const [way, reach] of Object.entries({ 'by a call': callRoute, 'over HTTP': serve })) {
  test(`a contestant that is right is timed ${way}`, async () => {
    await expect(firstAndReplay(await reach(right()))).resolves.toHaveProperty('micros')
  })

  test.each([
    ["replays another key's answer", replaying((_, all) => all[0]), /wrong answer.*replay/],
    ['loses part of an answer', replaying((answer) => ({ ...answer, parcels: [] })), /wrong answer.*replay/],
    ['runs the work again for a replay', async (order) => book(order), /ran 20 times, not 0/],
    ['runs the work twice for a first call', async (order) => book(book(order)), /ran 40 times, not 20/],
    ['never runs the work', async (order) => ({ ...order, status: 'booked' }), /ran 0 times, not 20/],
  ])(`a contestant that %s is rejected ${way}`, async (_, call, reason) => {
    await expect(firstAndReplay(await reach(call))).rejects.toThrow(reason)
  })
}

test('a server that gives the right body with the wrong status is rejected', async () => {
  await expect(firstAndReplay(await serve(right(), 200))).rejects.toThrow(/wrong answer/)
})

test.each([100, 600, 10_000, 1_000_000])('an order of %i bytes is JSON of exactly that size', (bytes) => {
  const text = orderText(crypto.randomUUID(), bytes)
  expect(Buffer.byteLength(JSON.stringify(JSON.parse(text)))).toBe(bytes)
})
