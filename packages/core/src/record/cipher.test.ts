import { randomBytes } from 'node:crypto'
import { expect, test } from 'vitest'
import { listed, never, order, refusal, rig } from '../../test/rig.ts'
import { rowKeyOf } from './identity.ts'

const [first, second] = [randomBytes(32), randomBytes(32).toString('base64')]

test('no result, step or meta reaches the store in the clear', async () => {
  const world = rig({ encryptionKeys: [first] })
  const written = []
  world.fault = (row, apply) =>
    written.push(row.value, Buffer.from(row.value.slice(12), 'base64').toString()) && apply()
  await world.vanish(order, { meta: 'SECRET meta' }, ({ step }) => step('charge', () => 'SECRET step'))
  expect(await listed(world.once)).toMatchObject([{ meta: 'SECRET meta' }])
  await world.once.run(order, ({ step }) => step('charge', never), { recover: 'rerun' })
  expect((await world.once.run(order, never)).value).toBe('SECRET step')
  expect(written.join()).not.toContain('SECRET')
})

test('records from before encryption, and from an older key, still replay', async () => {
  const world = rig()
  await world.once.run({ scope: 's', key: 'plain' }, () => 1)
  await world.engine({ encryptionKeys: [first] }).run({ scope: 's', key: 'old' }, () => 2)
  const rotated = world.engine({ encryptionKeys: [second, first] })
  await rotated.run({ scope: 's', key: 'new' }, () => 3)
  expect((await rotated.run({ scope: 's', key: 'plain' }, never)).value).toBe(1)
  expect((await rotated.run({ scope: 's', key: 'old' }, never)).value).toBe(2)
  expect(
    (await world.engine({ encryptionKeys: [second] }).run({ scope: 's', key: 'new' }, never)).value,
  ).toBe(3)
})

test.each([[[second]], [undefined]])(
  'a wrong or missing key is an error, never a rerun (%#)',
  async (encryptionKeys) => {
    const world = rig()
    await world.engine({ encryptionKeys: [first] }).run(order, () => 1)
    const eager = { recover: 'rerun', unguardedWhenStoreDown: true }
    await expect(world.engine({ encryptionKeys }).run(order, never, eager)).rejects.toThrow(
      '`encryptionKeys`',
    )
  },
)

test('a record that is copied to another scope does not open there', async () => {
  const world = rig({ encryptionKeys: [first] })
  await world.once.run(order, () => 'private')
  const row = await world.memory.get(rowKeyOf({ ...order, kind: 'run' }))
  await world.memory.swap({ ...row, key: rowKeyOf({ ...order, kind: 'run', scope: 'other' }) }, null)
  expect(await refusal(world.once.run({ ...order, scope: 'other' }, never))).toBe('store-unavailable')
})
