import type { Settings } from '../harness/contest.ts'
import { startChild } from '../harness/process.ts'
import { figure, markdownTable } from '../report/table.ts'
import { DATABASES, withDatabase } from './databases.ts'

const HEAD = [
  '',
  'First calls a second, empty',
  'Full',
  'Worst ms at rest',
  'While `inDoubt()` scans',
  'While purging',
  'Scan, s',
  'Purged, %',
]

/** Engang with a million records in the store. */
export async function timeMillion({ scale }: Settings): Promise<void> {
  const records = Math.round(1_000_000 * scale ** 2)
  const rows: string[][] = []
  for (const store of ['memory', 'redis', 'postgres', 'mongodb'] as const) {
    const { title, count } = DATABASES[store]
    const found = await withDatabase(store, (url) => {
      const child = startChild(`Engang on ${title}`)
      return child.ask('crowd', { store, url, records, count: Math.ceil(count * scale) }).finally(child.stop)
    })
    const figures = [
      ...[found.emptyPerSecond, found.fullPerSecond],
      ...[found.restingWorstMs, found.scanningWorstMs, found.purgingWorstMs],
      ...[found.scanSeconds, found.purged * 100],
    ]
    rows.push([title, ...figures.map(figure)])
  }
  console.log(markdownTable(`With ${figure(records)} records in the store`, HEAD, rows))
}
