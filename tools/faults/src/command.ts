import { parseArgs } from 'node:util'
import { CONNECT, type StoreName } from './connect.ts'
import { type Report, runTrial } from './trial.ts'

const FAULTS = 100
const TIMEOUT_MS = 30 * 60_000
const LOAD = { requests: 100_000, clients: 64 }
const EMULATOR_LOAD = { requests: 20_000, clients: 24 }

const known = Object.keys(CONNECT)
const { positionals } = parseArgs({ allowPositionals: true })
const unknown = positionals.find((name) => !known.includes(name))
if (unknown)
  throw new TypeError(`There is no store "${unknown}". Name any of ${known.join(', ')}, or none for all.`)

const stores = (positionals.length > 0 ? positionals : known) as StoreName[]
const reports: (Report & { seconds: number })[] = []
for (const store of stores) {
  console.error(`Running ${store}…`)
  const start = performance.now()
  const load = store === 'dynamodb' ? EMULATOR_LOAD : LOAD
  const report = await runTrial({ store, ...load, faults: FAULTS, timeoutMs: TIMEOUT_MS })
  reports.push({ ...report, seconds: Math.round((performance.now() - start) / 1000) })
  if (report.crashes > 0 || Object.values(report.findings).some((found) => found.length > 0)) {
    console.error(report.findings)
    process.exitCode = 1
  }
}

function row(name: string, count: (report: (typeof reports)[number]) => number | undefined): void {
  console.log(
    `| ${name} | ${reports.map((report) => (count(report) ?? 0).toLocaleString('en')).join(' | ')} |`,
  )
}

console.log(`| | ${stores.join(' | ')} |\n| --- |${' ---: |'.repeat(stores.length)}`)
row('Requests', ({ requests }) => requests)
row('Keys', ({ keys }) => keys)
for (const name of new Set(reports.flatMap(({ faults }) => [...faults.keys()]))) {
  row(`Fault: ${name}`, ({ faults }) => faults.get(name))
}
row('Keys that `recover` found booked', ({ events }) => events.get('recovered-value'))
row('Keys that `recover` cleared for a rerun', ({ events }) => events.get('recovered-rerun'))
row('Keys with a lost lease', ({ events }) => events.get('lease-lost'))
row('Keys with a delayed write', ({ events }) => events.get('write-delayed'))
row('Keys unfinished after `drain`', ({ events }) => events.get('undrained'))
row('Unacknowledged results rebuilt by `recover`', ({ rebuilt }) => rebuilt)
row('**Double effects**', ({ findings }) => findings.doubleEffects.length)
row('**Acknowledged results lost or changed**', ({ findings }) => findings.changedResults.length)
row('**Keys not settled**', ({ findings }) => findings.unsettled.length)
row('**Wrong answers**', ({ findings }) => findings.wrongAnswers.length)
row('**Servers that crashed by themselves**', ({ crashes }) => crashes)
row('Seconds', ({ seconds }) => seconds)
