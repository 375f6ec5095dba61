import { createOnce } from '@engang/core'
import { memoryStore } from '@engang/memory'
import { expect, test, vi } from 'vitest'
import { listen } from '../test/listen.ts'
import { load } from '../test/page.ts'

test('a mutation that failed reruns with the same downstream key, and is then replayed', async () => {
  const book = vi.fn(async () => ({ id: 's1' })).mockRejectedValueOnce(new Error('reset'))
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const declared = { once: createOnce({ store: memoryStore() }), carrier: { book }, userOf: () => 'alice' }
  const url = new URL('/graphql', await listen((await load('graphql.md', declared)).yoga))
  const body = JSON.stringify({
    query: 'mutation { shipmentCreate(weight: 2, idempotencyKey: "order-1042") { id } }',
  })
  const answers = []
  for (const _ of [1, 2, 3]) {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    })
    answers.push((await response.json()).data.shipmentCreate)
  }
  expect(answers).toEqual([null, { id: 's1' }, { id: 's1' }])
  expect(book.mock.calls).toEqual([book.mock.calls[0], book.mock.calls[0]])
})
