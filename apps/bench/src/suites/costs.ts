import { Redis } from 'ioredis'
import { type Entry, lineUp } from '../contestants/entry.ts'
import type { StoreName } from '../contestants/stores.ts'
import { meterCapacity } from '../harness/capacity.ts'
import { contest, type Results, type Settings } from '../harness/contest.ts'
import { freshPass } from '../harness/pass.ts'
import { type Meter, meterRoundTrips } from '../harness/round-trips.ts'
import { type Measure, measure, printComparison } from '../report/comparison.ts'
import { DATABASES, withDatabase } from './databases.ts'
import { expressGuards } from './express.ts'

/** These are counts and not times, so one round is enough. The one before it opens connections and loads scripts. */
const COUNTING: Settings = { rounds: 1, warmUps: 1, scale: 1 }
const CALLS = 20

type PerCall<Name extends string> = Record<'first' | 'replay', (total: Name) => number>

/** What a meter counts per call, one call at a time. */
function metered<Name extends string>(
  store: StoreName,
  startMeter: (url: string) => Promise<Meter<Record<Name, number>>>,
): Promise<Results<PerCall<Name>>> {
  return withDatabase(store, async (url) => {
    const meter = await startMeter(url)
    return contest(lineUp(DATABASES[store].peers, store, meter.url), COUNTING, async ({ time }) => {
      const pass = freshPass({ count: CALLS, inFlight: 1 })
      const start = meter.read()
      await time(pass)
      const middle = meter.read()
      await time({ ...pass, kind: 'replay' })
      const end = meter.read()
      return {
        first: (total: Name) => (middle[total] - start[total]) / CALLS,
        replay: (total: Name) => (end[total] - middle[total]) / CALLS,
      }
    })
  })
}

/** Store round trips. They are rounded, since a driver's heartbeat is counted too. */
export async function roundTrips(store: StoreName): Promise<Measure[]> {
  const results = await metered(store, meterRoundTrips)
  return [
    measure('Round trips, first call', results, ({ first }) => Math.round(first('trips')), { limit: 2 }),
    measure('Round trips, replay', results, ({ replay }) => Math.round(replay('trips')), { limit: 1 }),
  ]
}

/** DynamoDB's bill. */
export async function compareCapacity(): Promise<void> {
  const results = await metered('dynamodb', meterCapacity)
  const totals = [
    ['Requests', 'requests'],
    ['Write units', 'writeUnits'],
    ['Read units', 'readUnits'],
  ] as const
  const target = { atMost: 1, rival: 'powertools' }
  printComparison(
    'DynamoDB: requests and capacity units a call',
    totals.flatMap(([label, total]) => [
      measure(`${label}, first call`, results, ({ first }) => first(total), target),
      measure(`${label}, replay`, results, ({ replay }) => replay(total), target),
    ]),
  )
}

/** What `MEMORY USAGE` gives for everything that some completed operations leave behind. */
async function footprint(redis: Redis, entries: readonly Entry[]): Promise<Results<number>> {
  return contest(entries, COUNTING, async ({ time }) => {
    await redis.flushall()
    const pass = freshPass({ count: 200 })
    await time(pass)
    // Some peers store after they have answered. A replay shows that they have done so.
    await time({ ...pass, kind: 'replay' })
    const sizes = await Promise.all((await redis.keys('*')).map((key) => redis.memory('USAGE', key)))
    return sizes.reduce((sum: number, size) => sum + Number(size), 0) / pass.count
  })
}

/** Redis memory per completed record. */
export function compareFootprint(): Promise<void> {
  return withDatabase('redis', async (url) => {
    const redis = new Redis(url)
    const lineUps = { '`run`': lineUp(DATABASES.redis.peers, 'redis', url), Express: expressGuards(url) }
    try {
      for (const [use, entries] of Object.entries(lineUps)) {
        const results = await footprint(redis, entries)
        printComparison(`Redis memory, ${use}`, [measure('Bytes a record', results, Number, { atMost: 1 })])
      }
    } finally {
      redis.disconnect()
    }
  })
}
