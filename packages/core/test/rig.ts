import { createOnce } from '@engang/core'
import { memoryStore } from '@engang/memory'
import { onTestFinished } from 'vitest'

export const HOUR = 3_600_000
export const DAY = 24 * HOUR
export const order = { scope: 'orders', key: 'order-1', payload: { kilos: 2 } }

/** Engines on one memory store, with a clock to move, faults to switch on, and a count of store calls. */
export function rig(options = {}) {
  const memory = memoryStore()
  const world = {
    time: 1_700_000_000_000,
    calls: 0,
    events: [],
    memory,
    /** Set to `(row, apply) => …` to stand between the engine and the store's swap. */
    fault: undefined,
    types: () => world.events.map((event) => event.type).filter((type) => type !== 'store-called'),
    engine: (more = {}) =>
      createOnce({
        store,
        now: () => world.time,
        onEvent: (event) => world.events.push(event),
        ...options,
        ...more,
      }),
    /** Starts an attempt in another engine and leaves it hanging, with no renewal, until `finish` or `fail`. */
    async start(operation = order, runOptions = {}, first = async (_attempt) => {}) {
      const started = gate()
      const end = gate()
      const work = async (attempt) => {
        await first(attempt)
        started.open(attempt)
        return end.opened
      }
      const result = world.engine().run(operation, work, runOptions)
      result.catch(started.break)
      return { attempt: await started.opened, result, finish: end.open, fail: end.break }
    },
    /** Leaves a key in doubt, as a process does that dies or freezes. */
    async vanish(...args) {
      const running = await world.start(...args)
      world.time += 31_000
      return running
    },
  }
  const store = {
    swap(row, expected) {
      world.calls++
      const apply = () => memory.swap(row, expected)
      return world.fault ? world.fault(row, apply) : apply()
    },
    get(key) {
      world.calls++
      return memory.get(key)
    },
    due: memory.due,
  }
  onTestFinished(() => {
    world.fault = undefined
  })
  return Object.assign(world, { once: world.engine() })
}

export function gate() {
  const handle = {}
  handle.opened = new Promise((open, fail) => Object.assign(handle, { open, break: fail }))
  return handle
}

export const down = () => Promise.reject(new Error('store down'))
export const never = () => {
  throw new Error('This work must not run.')
}

/** The code that a call is refused with. */
export const refusal = (promise) =>
  promise.then(
    () => 'not refused',
    (error) => error.code ?? error,
  )

export async function listed(once) {
  const entries = []
  for await (const entry of once.inDoubt()) entries.push(entry)
  return entries
}
