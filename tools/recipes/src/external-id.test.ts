import { createOnce } from '@engang/core'
import { memoryStore } from '@engang/memory'
import { expect, test, vi } from 'vitest'
import { load } from '../test/page.ts'
import { DAY, dieIn, MINUTE, pass } from '../test/time.ts'

const INPUT = { externalId: 'c/1', name: 'Ada' }

async function start() {
  const rows = new Map()
  const insert = (row) => rows.has(row.id) || rows.set(row.id, row)
  const customers = { insertIfAbsent: vi.fn(insert), get: async (id) => rows.get(id) }
  const once = createOnce({ store: memoryStore() })
  return { rows, insert, customers, ...(await load('recipes/external-id.md', { once, customers })) }
}

test('a repeat returns the existing record as it is now, for ever', async () => {
  const { createCustomer, rows } = await start()
  const first = await createCustomer('shop', INPUT)
  rows.set(first.id, { ...first, name: 'Renamed' })
  pass(3650 * DAY)
  expect(await createCustomer('shop', { ...INPUT, name: 'Other' })).toEqual({ ...first, name: 'Renamed' })
})

test('concurrent repeats all get the record, and each merchant has its own', async () => {
  const { createCustomer, customers } = await start()
  const made = await Promise.all(['a', 'a', 'a', 'b'].map((merchant) => createCustomer(merchant, INPUT)))
  expect(new Set(made.map(({ id }) => id)).size).toBe(2)
  expect(customers.insertIfAbsent).toHaveBeenCalledTimes(2)
})

test('a crash after the insert leaves one record', async () => {
  const { createCustomer, customers, insert, rows } = await start()
  await Promise.race([dieIn(customers.insertIfAbsent, insert), createCustomer('shop', INPUT)])
  pass(MINUTE)
  expect([await createCustomer('shop', INPUT)]).toEqual([...rows.values()])
})
