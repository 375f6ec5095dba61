import { HOSTILE, SHAPES } from './bodies.ts'
import { ACCEPTED, type Bounds, breachOf, refusedWith, tenTimes } from './bounds.ts'
import { BINDINGS, HEAP_CAP_MIB, type Outcome, probe } from './probe.ts'

const MB = 1e6

function cell(outcome: Outcome, bounds: Bounds): string {
  const cost = `${Math.round(outcome.ms)} ms, ${Math.round(outcome.grownBytes / 2 ** 20)} MiB`
  const breach = breachOf(outcome, bounds)
  if (!breach) return cost
  process.exitCode = 1
  return `${breach}: ${cost}`
}

function heading(title: string): void {
  console.log(`\n| ${title} | ${BINDINGS.join(' | ')} |\n| --- |${' ---: |'.repeat(BINDINGS.length)}`)
}

function row(name: string, cells: readonly string[]): void {
  console.log(`| ${name} | ${cells.join(' | ')} |`)
}

heading('Refused')
for (const [name, [code, make]] of Object.entries(HOSTILE)) {
  const cells: string[] = []
  for (const binding of BINDINGS)
    cells.push(cell(await probe(binding, make(), HEAP_CAP_MIB), refusedWith(code)))
  row(name, cells)
}

heading('Accepted')
for (const [name, make] of Object.entries(SHAPES)) {
  const small: string[] = []
  const large: string[] = []
  for (const binding of BINDINGS) {
    const base = await probe(binding, make(MB))
    small.push(cell(base, ACCEPTED))
    large.push(cell(await probe(binding, make(10 * MB)), tenTimes(base)))
  }
  row(`${name}, 1 MB`, small)
  row(`${name}, 10 MB`, large)
}
