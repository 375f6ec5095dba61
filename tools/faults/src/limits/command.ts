import { HOSTILE, SHAPES } from './bodies.ts'
import { BINDINGS, HEAP_CAP_MIB, type Outcome, probe } from './probe.ts'

const SIZES_MB = [1, 10]

function cell({ answer, ms, grownBytes }: Outcome, expected: string): string {
  if (answer === expected) return `${Math.round(ms)} ms, ${Math.round(grownBytes / 2 ** 20)} MiB`
  process.exitCode = 1
  return `WRONG: ${answer}`
}

function heading(first: string, columns: readonly string[]): void {
  console.log(`\n| ${first} | ${columns.join(' | ')} |\n| --- |${' ---: |'.repeat(columns.length)}`)
}

heading('Refused', BINDINGS)
for (const [name, [code, make]] of Object.entries(HOSTILE)) {
  const cells: string[] = []
  for (const binding of BINDINGS) cells.push(cell(await probe(binding, make(), HEAP_CAP_MIB), code))
  console.log(`| ${name} | ${cells.join(' | ')} |`)
}

// Express stands for the bindings that read a Node stream, and Hono for those that read a Fetch request.
const columns = (['express', 'hono'] as const).flatMap((binding) => SIZES_MB.map((mb) => ({ binding, mb })))
heading(
  'Accepted',
  columns.map(({ binding, mb }) => `${binding}, ${mb} MB`),
)
for (const [name, make] of Object.entries(SHAPES)) {
  const cells: string[] = []
  for (const { binding, mb } of columns) cells.push(cell(await probe(binding, make(mb * 1e6)), '201'))
  console.log(`| ${name} | ${cells.join(' | ')} |`)
}
