import { readFile } from 'node:fs/promises'
import type { Profiler } from 'node:inspector'
import { markdownTable } from './table.ts'

const SHOWN = 30

/** Prints the functions that a CPU profile spent most of its busy time in. */
export async function printProfile(file: string): Promise<void> {
  const { nodes }: Profiler.Profile = JSON.parse(await readFile(file, 'utf8'))
  const hits = new Map<string, number>()
  let total = 0
  for (const { callFrame, hitCount = 0 } of nodes) {
    const { functionName, url, lineNumber } = callFrame
    if (functionName === '(idle)') continue
    const place = url && `${url.split('/').slice(-3).join('/')}:${lineNumber + 1}`
    const name = `${functionName || '(anonymous)'} ${place}`
    hits.set(name, (hits.get(name) ?? 0) + hitCount)
    total += hitCount
  }
  const rows = [...hits]
    .sort(([, a], [, b]) => b - a)
    .slice(0, SHOWN)
    .map(([name, count]) => [name, `${((100 * count) / total).toFixed(1)}%`])
  console.log(
    markdownTable(`${file}, with start-up and the harness's untimed work`, ['Function', 'Self'], rows),
  )
}
