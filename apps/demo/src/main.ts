import { constants } from 'node:os'
import { startDemo } from './demo.ts'
import { announce, cellLines, curlLines, holds, matrixTable } from './report.ts'

function quit(message: string): never {
  console.error(message)
  process.exit(2)
}

const args = process.argv.slice(2)
const check = args.includes('--check')
if (args.some((arg) => arg !== '--check')) quit('Usage: npm start, or npm start -- --check')

const { PORT, CI } = process.env
if (PORT && !(/^\d+$/.test(PORT) && Number(PORT) <= 65_535))
  quit(`PORT must be from 0 to 65535, not "${PORT}".`)
const port = Number(PORT || (check ? 0 : 3000))

console.log('Building the page…')
const demo = await startDemo({ port }).catch((error) => {
  if (error.code === 'EADDRINUSE') quit(`Port ${port} is taken. Choose another: PORT=${port + 1} npm start`)
  throw error
})

let stopping = false
async function stop(exitCode: number): Promise<void> {
  if (stopping) return
  stopping = true
  await demo.stop()
  process.exit(exitCode)
}
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => stop(check ? 128 + constants.signals[signal] : 0))
}

/** Stopping makes whatever is still under way fail, which is not news. */
function print(text: string): void {
  if (!stopping) console.log(text)
}

if (!check) print(`\nOpen ${demo.url}, or try these. Ctrl-C stops everything.\n\n${curlLines(demo.url)}\n`)
print('Starting the databases and building Next.js…')
const announced = announce(demo.lineup, print)

if (check) {
  const [cells] = await Promise.all([demo.matrix.run((cell) => print(cellLines(cell))), announced])
  print(`\n${matrixTable(cells)}`)
  await stop(holds(cells, { CI }) ? 0 : 1)
} else {
  await announced
  print(`\nThe demo is at ${demo.url}`)
}
