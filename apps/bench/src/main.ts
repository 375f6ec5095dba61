import { mkdir, writeFile } from 'node:fs/promises'
import { parseArgs } from 'node:util'
import type { Settings } from './harness/contest.ts'
import { chartOf } from './report/chart.ts'
import type { Measure } from './report/comparison.ts'
import { describeMachine } from './report/machine.ts'
import { ALL_USES, timeAdded } from './suites/added.ts'
import { compareCapacity, compareFootprint } from './suites/costs.ts'
import { compareExpress } from './suites/express.ts'
import { CROWDED_STORES, timeMillion } from './suites/million.ts'
import { compareRun } from './suites/run.ts'
import { compareSerial } from './suites/serial.ts'

/** Prints its tables, and may give measures for the chart. */
type Suite = (settings: Settings) => Promise<Measure[]> | Promise<void>

const SUITES: Record<string, Suite> = {
  redis: (settings) => compareRun('redis', settings),
  postgres: (settings) => compareRun('postgres', settings),
  mongodb: (settings) => compareRun('mongodb', settings),
  memory: (settings) => compareRun('memory', settings),
  dynamodb: (settings) => compareRun('dynamodb', settings, { atLeast: 1, rival: 'powertools' }),
  capacity: compareCapacity,
  express: compareExpress,
  serial: compareSerial,
  footprint: compareFootprint,
}
for (const use of ALL_USES) SUITES[`added:${use}`] = (settings) => timeAdded(use, settings)
for (const store of CROWDED_STORES) SUITES[`million:${store}`] = (settings) => timeMillion(store, settings)

const IMAGES = new URL('../../../docs/images/', import.meta.url)

const USAGE = `Usage: npm run bench -- [suite...] [--rounds 9] [--quick] [--profile contestant] [--write]
Suites: ${Object.keys(SUITES).join(', ')}.
"added" and "million" name their whole groups. Default: every suite.`

function refuse(reason: string): never {
  console.error(`${reason}\n${USAGE}`)
  process.exit(2)
}

function suitesNamed(asked: string): Suite[] {
  const suites = Object.entries(SUITES).filter(([name]) => name === asked || name.startsWith(`${asked}:`))
  return suites.length > 0 ? suites.map(([, suite]) => suite) : refuse(`There is no suite "${asked}".`)
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string' },
    quick: { type: 'boolean' },
    profile: { type: 'string' },
    write: { type: 'boolean' },
    help: { type: 'boolean' },
  },
})
if (values.help) refuse('Times Engang beside other idempotency libraries.')
const rounds = Number(values.rounds ?? (values.quick ? 2 : 9))
if (!Number.isInteger(rounds) || rounds < 1) refuse('--rounds takes a whole number from 1.')
const settings: Settings = {
  rounds,
  ...(values.quick ? { warmUps: 0, scale: 0.05 } : { warmUps: 2, scale: 1 }),
  profile: values.profile,
}
const suites = positionals.length > 0 ? positionals.flatMap(suitesNamed) : Object.values(SUITES)

console.log(`${describeMachine()}\n`)
console.log(
  'Each figure is the median of its rounds ± half their interquartile range. Ratios pair the rounds.\n',
)
if (values.quick) console.log('A quick run only shows that the harness works: its times mean nothing.\n')

const charted: Measure[] = []
for (const suite of suites) {
  try {
    charted.push(...((await suite(settings)) ?? []))
  } catch (error) {
    // The other suites are still worth their minutes.
    console.error(error)
    process.exitCode = 1
  }
}

if (values.write && !process.exitCode) {
  if (charted.length === 0) refuse('--write needs a suite that compares rates, such as redis.')
  await mkdir(IMAGES, { recursive: true })
  await writeFile(new URL('benchmark.svg', IMAGES), chartOf(charted))
}
