import { lineUp } from '../contestants/entry.ts'
import type { StoreName } from '../contestants/stores.ts'
import { contest, firstAndReplay, type Settings } from '../harness/contest.ts'
import { type Measure, measure, printComparison, type Target } from '../report/comparison.ts'
import { DATABASES, withDatabase } from './databases.ts'

/** Calls a second through `run`, beside the peers on one store. */
export async function compareRun(
  store: StoreName,
  settings: Settings,
  target: Target = { atLeast: 2 },
): Promise<Measure[]> {
  const { title, peers, count } = DATABASES[store]
  const results = await withDatabase(store, (url) =>
    contest(lineUp(peers, store, url), settings, (contestant) => firstAndReplay(contestant, { count })),
  )
  const measures = [
    measure(`${title}, first calls a second`, results, ({ first }) => 1e6 / first.micros, target),
    measure(`${title}, replays a second`, results, ({ replay }) => 1e6 / replay.micros, target),
  ]
  printComparison(`${title}: \`run\``, measures)
  return measures
}
