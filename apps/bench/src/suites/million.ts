import type { StoreName } from '../contestants/stores.ts'
import type { Settings } from '../harness/contest.ts'
import { startChild } from '../harness/process.ts'
import { figure, markdownTable } from '../report/table.ts'
import { DATABASES, withDatabase } from './databases.ts'

/** An emulator of DynamoDB would say nothing about how the real one scales. */
export const CROWDED_STORES = ['memory', 'redis', 'postgres', 'mongodb'] as const

/** Engang with a million records in the store. */
export async function timeMillion(store: StoreName, { scale }: Settings): Promise<void> {
  const { title, count } = DATABASES[store]
  const records = Math.round(1_000_000 * scale ** 2)
  const found = await withDatabase(store, (url) => {
    const child = startChild(`Engang on ${title}`)
    return child.ask('crowd', { store, url, records, count: Math.ceil(count * scale) }).finally(child.stop)
  })
  const rows = [
    ['First calls a second, while nearly empty', figure(found.emptyPerSecond)],
    ['First calls a second, when full', figure(found.fullPerSecond)],
    ['Worst latency at rest, ms', figure(found.restingWorstMs)],
    [
      `Worst latency while \`inDoubt()\` scans (${figure(found.scanSeconds)} s), ms`,
      figure(found.scanningWorstMs),
    ],
    [`Worst latency while ${figure(records / 5)} more expire at once, ms`, figure(found.purgingWorstMs)],
    ['Of those, purged meanwhile, %', figure(found.purged * 100)],
  ]
  console.log(markdownTable(`${title} with ${figure(records)} records`, ['', 'Engang'], rows))
}
