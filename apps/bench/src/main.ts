import { parseArgs } from 'node:util'
import type { Settings } from './harness/contest.ts'
import type { Measure } from './report/comparison.ts'
import { describeMachine } from './report/machine.ts'
import { compareRun } from './suites/run.ts'

/** Each prints its tables, and gives the measures that belong in the chart. */
const SUITES: Record<string, (settings: Settings) => Promise<Measure[]>> = {
  redis: (settings) => compareRun('redis', settings),
  memory: (settings) => compareRun('memory', settings),
  postgres: (settings) => compareRun('postgres', settings),
  mongodb: (settings) => compareRun('mongodb', settings),
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string' }, quick: { type: 'boolean' }, profile: { type: 'string' } },
})
const settings: Settings = {
  rounds: Number(values.rounds ?? (values.quick ? 2 : 9)),
  warmUps: values.quick ? 1 : 2,
  scale: values.quick ? 0.05 : 1,
  profile: values.profile,
}

console.log(`${describeMachine()}\n`)
for (const name of positionals.length > 0 ? positionals : Object.keys(SUITES)) await SUITES[name]?.(settings)
