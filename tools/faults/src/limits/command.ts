import { HOSTILE, SHAPES } from './bodies.ts'
import { BINDINGS, HEAP_CAP_MIB, type Outcome, probe } from './probe.ts'
import type { BindingName } from './server.ts'

const SIZES_MB = [1, 10]

function cell({ answer, ms, grownBytes }: Outcome, expected: string): string {
  if (answer === expected) return `${Math.round(ms)} ms, ${Math.round(grownBytes / 2 ** 20)} MiB`
  process.exitCode = 1
  return `WRONG: ${answer}`
}

function heading(title: string): void {
  console.log(`\n| ${title} | ${BINDINGS.join(' | ')} |\n| --- |${' ---: |'.repeat(BINDINGS.length)}`)
}

async function row(
  name: string,
  expected: string,
  send: (binding: BindingName) => Promise<Outcome>,
): Promise<void> {
  const cells: string[] = []
  for (const binding of BINDINGS) cells.push(cell(await send(binding), expected))
  console.log(`| ${name} | ${cells.join(' | ')} |`)
}

heading('Refused')
for (const [name, [code, make]] of Object.entries(HOSTILE)) {
  await row(name, code, (binding) => probe(binding, make(), HEAP_CAP_MIB))
}

heading('Accepted')
for (const [name, make] of Object.entries(SHAPES)) {
  for (const mb of SIZES_MB)
    await row(`${name}, ${mb} MB`, '201', (binding) => probe(binding, make(mb * 1e6)))
}
