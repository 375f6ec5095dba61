import { expect, test, vi } from 'vitest'
import { down, gate, never, order, refusal, rig } from '../test/rig.ts'

const isResult = (row) => row.value.includes('"booked"')
const state = (world) => async () => (await world.engine().inspect(order)).state

test('while the store is down nothing runs, and the key works once it is back', async () => {
  const world = rig()
  world.fault = down
  await expect(world.once.run(order, never)).rejects.toMatchObject({
    code: 'store-unavailable',
    message: expect.stringContaining('store down'),
  })
  world.fault = undefined
  expect((await world.once.run(order, () => 1)).replayed).toBe(false)
})

test('a claim that lands after its time-out is released, and is no delayed write', async () => {
  const waitUntil = vi.fn()
  const world = rig({ storeTimeoutMs: 20, waitUntil })
  const back = gate()
  world.fault = (_row, apply) => back.opened.then(apply)
  expect(await refusal(world.once.run(order, never))).toBe('store-unavailable')
  back.open()
  await waitUntil.mock.calls[0][0]
  expect(new Set(world.types())).toEqual(new Set(['store-failed', 'refused']))
  expect((await world.engine().run(order, () => 1)).replayed).toBe(false)
})

test('a claim whose reply is lost does not block an instant retry', async () => {
  const world = rig()
  world.fault = (_row, apply) => {
    world.fault = down
    return apply().then(down)
  }
  expect(await refusal(world.once.run(order, never))).toBe('store-unavailable')
  world.fault = undefined
  expect((await world.once.run(order, () => 1)).replayed).toBe(false)
})

test('a driver that sends every write twice changes nothing', async () => {
  const world = rig()
  world.fault = (_row, apply) => apply().then(apply)
  expect(await world.once.run(order, ({ step }) => step('book', () => 1))).toEqual({
    value: 1,
    replayed: false,
  })
  expect(await world.once.run(order, never)).toEqual({ value: 1, replayed: true })
})

test('a result that meets a dead store reaches its caller, and is stored when the store returns', async () => {
  const waitUntil = vi.fn()
  const world = rig({ waitUntil })
  const { value } = await world.once.run(order, () => {
    world.fault = down
    return 'booked'
  })
  expect(value).toBe('booked')
  world.fault = undefined
  await waitUntil.mock.calls[0][0]
  expect(world.types().filter((type) => type.startsWith('write-'))).toEqual(['write-delayed', 'write-landed'])
  expect(await world.engine().run(order, never)).toEqual({ value: 'booked', replayed: true })
})

test('with no listener, a failure to store is a process warning', async () => {
  const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
  const world = rig({ onEvent: undefined })
  world.fault = (row, apply) => (isResult(row) ? down() : apply())
  await world.once.run(order, () => 'booked')
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('store down'), 'EngangWarning')
  warn.mockRestore()
})

test('a result that a working store keeps refusing becomes result-not-kept', async () => {
  const world = rig({ leaseMs: 60 })
  world.fault = (row, apply) => (isResult(row) ? down() : apply())
  await world.once.run(order, () => 'booked')
  await expect.poll(state(world), { timeout: 10_000 }).toBe('completed')
  expect(await refusal(world.once.run(order, never))).toBe('result-not-kept')
})

test('when too many results wait for the store, new claims are refused and no result is dropped', async () => {
  const world = rig()
  const large = 'x'.repeat(10_000_000)
  world.fault = (row, apply) => (row.value.length > large.length ? down() : apply())
  for (let key = 0; key < 7; key++) await world.once.run({ scope: 's', key }, () => large)
  expect(await refusal(world.once.run(order, never))).toBe('store-unavailable')
  world.fault = undefined
  expect(await world.once.drain()).toEqual([])
  for (let key = 0; key < 7; key++) {
    expect((await world.engine().run({ scope: 's', key }, never)).value).toHaveLength(large.length)
  }
})

test('unguardedWhenStoreDown runs the work, and reports it', async () => {
  const world = rig()
  world.fault = down
  const { value } = await world.once.run(order, ({ step }) => step('book', () => 1), {
    unguardedWhenStoreDown: true,
  })
  expect(value).toBe(1)
  expect(world.events).toContainEqual(expect.objectContaining({ type: 'unguarded', reason: 'store-down' }))
})

test('work that runs for many leases keeps its key', async () => {
  vi.useFakeTimers()
  const world = rig({ now: undefined })
  const running = await world.start()
  await vi.advanceTimersByTimeAsync(10 * 60_000)
  expect(await refusal(world.once.run(order, never, { recover: 'rerun' }))).toBe('in-progress')

  await vi.advanceTimersByTimeAsync(6 * 60_000)
  expect(running.attempt.signal.aborted).toBe(true)
  expect(await state(world)()).toBe('in-doubt')
  running.finish('late')
  await running.result
  expect(await world.once.run(order, never)).toEqual({ value: 'late', replayed: true })
  vi.useRealTimers()
})
