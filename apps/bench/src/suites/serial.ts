import { type Entry, lineUp } from '../contestants/entry.ts'
import { contest, firstAndReplay, type Settings } from '../harness/contest.ts'
import { type Measure, measure, printComparison } from '../report/comparison.ts'
import { roundTrips } from './costs.ts'
import { DATABASES, withDatabase } from './databases.ts'
import { BARE_EXPRESS, expressGuards } from './express.ts'

async function latencies(entries: readonly Entry[], settings: Settings, count: number): Promise<Measure[]> {
  const results = await contest(entries, settings, (it) => firstAndReplay(it, { count, inFlight: 1 }))
  return [
    measure('Latency of a first call, µs', results, ({ first }) => first.micros, { atMost: 1 }),
    measure('Latency of a replay, µs', results, ({ replay }) => replay.micros, { atMost: 1 }),
  ]
}

/** One request at a time, where batching has nothing to gain and must cost nothing. */
export async function compareSerial(settings: Settings): Promise<void> {
  for (const store of ['redis', 'postgres', 'mongodb'] as const) {
    const { title, peers, count } = DATABASES[store]
    const times = await withDatabase(store, (url) =>
      latencies(lineUp(peers, store, url), settings, count / 10),
    )
    printComparison(`${title}: \`run\`, one call at a time`, [...times, ...(await roundTrips(store))])
  }
  printComparison(
    'Express + Redis, one request at a time (only Engang stores a response before it sends it)',
    await withDatabase('redis', (url) => latencies([...expressGuards(url), BARE_EXPRESS], settings, 400)),
  )
}
