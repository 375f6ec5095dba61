import { randomUUID } from 'node:crypto'
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import { createOnce, type Once, type Row, type Store } from '@engang/core'
import { callRoute } from '../harness/call-route.ts'
import { freshPass, inLanes, timePass } from '../harness/pass.ts'
import { median } from '../report/table.ts'
import { SCOPE } from './clients.ts'
import { guarded } from './engang-run.ts'
import { STORES, type StoreName } from './stores.ts'

export interface CrowdPlan {
  readonly store: StoreName
  readonly url: string
  readonly records: number
  /** The calls in one timed pass. */
  readonly count: number
}

/** What becomes of calls as a store fills. The worst latencies are with 8 calls in flight. */
export interface Crowded {
  readonly emptyPerSecond: number
  readonly fullPerSecond: number
  readonly restingWorstMs: number
  readonly scanningWorstMs: number
  readonly scanSeconds: number
  readonly purgingWorstMs: number
  /** The share of the expired records that had gone when the watch ended. */
  readonly purged: number
}

const DOUBTS = 100
const WATCH_MS = 3000
const LONGEST_PURGE_MS = 30_000

/** Fills a store, then times calls at rest, while `inDoubt()` scans, and while a fifth as many records expire. */
export async function crowd({ store: name, url, records, count }: CrowdPlan): Promise<Crowded> {
  const store = await STORES[name](url)
  const once = createOnce({ store })
  const sample = await completedRow(store)

  const emptyPerSecond = await rate(once, count)
  const seeding = performance.now()
  await seed(store, sample, records)
  const seedMs = performance.now() - seeding
  const fullPerSecond = await rate(once, count)
  const restingWorstMs = await worstDuring(once, sleep(WATCH_MS))

  await leaveInDoubt(once)
  const scan = timeScan(once)
  const scanningWorstMs = await worstDuring(once, scan)

  // Twice the time that writing them should take, so that they all expire at once, afterwards.
  const purgeAt = Math.ceil(Date.now() + (2 * seedMs) / 5)
  const expiring = await seed(store, { ...sample, purgeAt }, records / 5)
  await sleep(Math.max(0, purgeAt - Date.now()))
  const purge = watchPurge(store, expiring)
  const purgingWorstMs = await worstDuring(once, purge)

  const [scanSeconds, purged] = await Promise.all([scan, purge])
  return {
    emptyPerSecond,
    fullPerSecond,
    restingWorstMs,
    scanningWorstMs,
    scanSeconds,
    purgingWorstMs,
    purged,
  }
}

/** The row that a real operation with a 100-byte result ends with. */
async function completedRow(store: Store): Promise<Row> {
  const rows: Row[] = []
  const swap: Store['swap'] = (row, expected) => {
    rows.push(row)
    return store.swap(row, expected)
  }
  const call = guarded(createOnce({ store: { ...store, swap } }))
  await timePass(callRoute(call), freshPass({ count: 1, bytes: 100 }))
  return rows.at(-1) as Row
}

/** Writes copies of a row straight to the store, and gives about a hundred of their keys. */
async function seed(store: Store, row: Row, count: number): Promise<string[]> {
  const value = Buffer.from(row.value)
  const keys: string[] = []
  await inLanes(count, 128, (index) => {
    const key = `${row.key.slice(0, -36)}${randomUUID()}`
    if (index % Math.ceil(count / 100) === 0) keys.push(key)
    return store.swap({ ...row, key, value: value.toString() }, null)
  })
  return keys
}

async function rate(once: Once, count: number): Promise<number> {
  const route = callRoute(guarded(once))
  const rates: number[] = []
  while (rates.length < 7) rates.push(1e6 / (await timePass(route, freshPass({ count }))).micros)
  return median(rates)
}

/** Each call comes through the event loop, as a request does, so that a stall of the loop counts too. */
async function worstDuring(once: Once, activity: Promise<unknown>): Promise<number> {
  const call = guarded(once)
  const route = callRoute((order) => nextTurn().then(() => call(order)))
  let isOver = false
  const ended = activity.finally(() => {
    isOver = true
  })
  let worstMs = 0
  while (!isOver) {
    worstMs = Math.max(worstMs, (await timePass(route, freshPass({ count: 400, inFlight: 8 }))).worstMs)
  }
  await ended
  return worstMs
}

async function leaveInDoubt(once: Once): Promise<void> {
  const fail = (): Promise<never> => Promise.reject(new Error('The carrier did not answer.'))
  await Promise.allSettled(Array.from({ length: DOUBTS }, (_, key) => once.run({ scope: SCOPE, key }, fail)))
}

async function timeScan(once: Once): Promise<number> {
  const start = performance.now()
  let listed = 0
  for await (const _ of once.inDoubt()) listed++
  if (listed !== DOUBTS) throw new Error(`inDoubt() listed ${listed} operations, not ${DOUBTS}.`)
  return (performance.now() - start) / 1000
}

/** Waits until the keys have gone, or for the longest purge, and gives the share that has. */
async function watchPurge(store: Store, keys: readonly string[]): Promise<number> {
  const until = performance.now() + LONGEST_PURGE_MS
  for (;;) {
    await sleep(WATCH_MS)
    let gone = 0
    for (const key of keys) if (!(await store.get(key))) gone++
    if (gone === keys.length || performance.now() > until) return gone / keys.length
  }
}
