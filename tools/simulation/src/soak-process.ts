import { createHook } from 'node:async_hooks'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { type Attempt, createOnce } from '@engang/core'
import { memoryStore } from '@engang/memory'

/** What the soaked process prints before it runs out of things to do. */
export interface Measures {
  /** The heap after a full collection, at each tenth of the keys. */
  readonly heapBytes: readonly number[]
  readonly timersMade: number
  readonly timersLeft: number
}

const TTL_MS = 1_000
const AT_ONCE = 100
const SAMPLES = 10

// One key a millisecond, so that as many are alive on a fast machine as on a slow one.
let now = Date.now()
Date.now = () => now

// Unlike `getActiveResourcesInfo`, this also sees the timers that do not keep a process alive.
const timers = new Set<number>()
let timersMade = 0
createHook({
  init(id, type) {
    if (type !== 'Timeout') return
    timers.add(id)
    timersMade++
  },
  destroy: (id) => void timers.delete(id),
}).enable()

const once = createOnce({ store: memoryStore() })

/** Every key is used twice. Most complete and are replayed; one in ten takes a step, and one fails and is rerun. */
async function use(key: number): Promise<void> {
  const work = async ({ number, step }: Attempt): Promise<number> => {
    if (key % 10 === 0 && number === 1) throw new Error('The carrier is down.')
    return key % 10 === 1 ? step('book', () => key) : key
  }
  const call = (): Promise<{ value: number }> =>
    once.run({ scope: 'soak', key, payload: { key } }, work, { ttlMs: TTL_MS, recover: 'rerun' })
  await call().catch(() => undefined)
  if ((await call()).value !== key) throw new Error(`Key ${key} has another key's result.`)
}

const keys = Number(process.argv[2])
const heapBytes: number[] = []
for (let key = 0; key < keys; ) {
  await Promise.all(Array.from({ length: AT_ONCE }, () => use(key++)))
  now += AT_ONCE
  await nextTurn()
  if (key < (keys * (heapBytes.length + 1)) / SAMPLES) continue
  globalThis.gc?.()
  heapBytes.push(process.memoryUsage().heapUsed)
}
await nextTurn()
console.log(JSON.stringify({ heapBytes, timersMade, timersLeft: timers.size } satisfies Measures))
