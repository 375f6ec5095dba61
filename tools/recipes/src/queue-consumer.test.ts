import { createOnce } from '@engang/core'
import { memoryStore } from '@engang/memory'
import { expect, test, vi } from 'vitest'
import { load } from '../test/page.ts'
import { DAY, dieIn, MINUTE, pass } from '../test/time.ts'

const message = (messageId, id, weight = 1) => ({ messageId, body: JSON.stringify({ id, weight }) })

async function start() {
  const [book, notify] = [vi.fn(async () => 'TRACK'), vi.fn()]
  const declared = { once: createOnce({ store: memoryStore() }), carrier: { book }, notify, report() {} }
  const { handler } = await load('recipes/queue-consumer.md', declared)
  const failuresOf = async (...Records) =>
    (await handler({ Records })).batchItemFailures.map(({ itemIdentifier }) => itemIdentifier)
  return { book, notify, failuresOf }
}

test('a message that is delivered or sent twice is handled once', async () => {
  const { failuresOf, notify } = await start()
  expect(await failuresOf(message('m1', 'a'), message('m2', 'a'))).toEqual([])
  pass(13 * DAY)
  expect(await failuresOf(message('m1', 'a'))).toEqual([])
  expect(notify).toHaveBeenCalledOnce()
})

test('only failed messages come back, and a redelivery skips the finished step', async () => {
  const { failuresOf, notify, book } = await start()
  notify.mockRejectedValueOnce(new Error('mail down'))
  const batch = [
    message('m1', 'a'),
    { messageId: 'm2', body: '{' },
    message('m3', 'b'),
    message('m4', 'b', 2),
  ]
  expect(await failuresOf(...batch)).toEqual(['m1', 'm2', 'm4'])
  expect(await failuresOf(batch[0])).toEqual([])
  expect([book.mock.calls.length, notify.mock.calls.length]).toEqual([2, 3])
})

test('a message outlives a function that times out, and the carrier gets the same key', async () => {
  const { failuresOf, book } = await start()
  await Promise.race([dieIn(book), failuresOf(message('m1', 'a'))])
  expect(await failuresOf(message('m1', 'a'))).toEqual(['m1'])
  pass(MINUTE)
  expect(await failuresOf(message('m1', 'a'))).toEqual([])
  expect(book.mock.calls).toEqual([book.mock.calls[0], book.mock.calls[0]])
})
