import { createOnce } from '@engang/core'
import { memoryStore } from '@engang/memory'
import { expect, test, vi } from 'vitest'
import { load } from '../test/page.ts'
import { DAY, dieIn, MINUTE, pass } from '../test/time.ts'

const ORDER = { reference: 'A-1', amount: 100 }
const IN_DOUBT = { code: 'in-doubt' }

async function start() {
  const orders = []
  const make = (order) => ({ id: `remote-${orders.push(order)}` })
  const api = {
    create: vi.fn(async (order) => make(order)),
    find: vi.fn(async (reference) => {
      const index = orders.findIndex((order) => order.reference === reference)
      return index < 0 ? undefined : { id: `remote-${index + 1}` }
    }),
    isRejection: (error) => error.message === 'invalid',
  }
  const once = createOnce({ store: memoryStore(), onEvent() {} })
  const report = vi.fn()
  return {
    orders,
    make,
    api,
    once,
    report,
    ...(await load('recipes/at-most-once.md', { once, api, report })),
  }
}

test('a reference is never submitted twice', async () => {
  const { submit, orders } = await start()
  await submit(ORDER)
  pass(3650 * DAY)
  expect(await submit(ORDER)).toBe('remote-1')
  await expect(submit({ ...ORDER, amount: 5 })).rejects.toMatchObject({ code: 'mismatch' })
  expect(orders).toEqual([ORDER])
})

test('after a lost reply, twenty callers cause one look-up and no second order', async () => {
  const { submit, orders, api, make } = await start()
  api.create.mockImplementationOnce(async (order) => {
    make(order)
    throw new Error('reset')
  })
  await expect(submit(ORDER)).rejects.toThrow('reset')
  await Promise.allSettled(Array.from({ length: 20 }, () => submit(ORDER)))
  expect([await submit(ORDER), orders.length, api.find.mock.calls.length]).toEqual(['remote-1', 1, 1])
})

test('an order is sent again only when it is confirmed absent', async () => {
  const { submit, api } = await start()
  api.create.mockRejectedValueOnce(new Error('reset'))
  await expect(submit(ORDER)).rejects.toThrow('reset')
  await expect(submit(ORDER)).rejects.toMatchObject(IN_DOUBT)
  pass(6 * MINUTE)
  api.find.mockRejectedValueOnce(new Error('down'))
  await expect(submit(ORDER)).rejects.toMatchObject(IN_DOUBT)
  expect(api.create).toHaveBeenCalledOnce()
  expect(await submit(ORDER)).toBe('remote-1')
})

test('a rejected order can be corrected', async () => {
  const { submit, api } = await start()
  api.create.mockRejectedValueOnce(new Error('invalid'))
  await expect(submit({ ...ORDER, amount: -1 })).rejects.toThrow('invalid')
  expect(await submit(ORDER)).toBe('remote-1')
})

test("the sweep settles crashes before and after the effect, and leaves others' doubts alone", async () => {
  const { submit, sweep, api, make, orders, once, report } = await start()
  const unsent = { reference: 'A-2', amount: 7 }
  await Promise.race([dieIn(api.create, make), submit(ORDER)])
  await Promise.race([dieIn(api.create), submit(unsent)])
  await once.run({ scope: 'other', key: 'k' }, () => Promise.reject(new Error('lost'))).catch(() => {})
  pass(MINUTE)
  await sweep()
  expect(report.mock.calls).toMatchObject([['A-2', IN_DOUBT]])
  pass(5 * MINUTE)
  await Promise.all([sweep(), sweep()])
  expect(orders).toEqual([ORDER, unsent])
  const left = []
  for await (const { scope } of once.inDoubt()) left.push(scope)
  expect(left).toEqual(['other'])
})
