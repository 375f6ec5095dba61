// What the demo prints.

import { randomUUID } from 'node:crypto'
import type { Lineup, Member } from './lineup.ts'
import { BINDING_NAMES, BINDINGS, type Cell, STORE_NAMES, STORES } from './protocol.ts'

const NAMES = { ...BINDINGS, ...STORES }
const COLUMN = 14

/** Shell commands for a booking, its replay and a mismatch. */
export function curlLines(url: string): string {
  const key = `order-${randomUUID().slice(0, 13)}`
  const curl = (weightKg: number): string =>
    `curl -i ${url}/api/parcels -H 'Authorization: Bearer acme' -H 'Idempotency-Key: ${key}' ` +
    `-H 'Content-Type: application/json' -d '${JSON.stringify({ reference: 'A-1001', to: 'Aarhus', weightKg })}'`
  return [
    `# Book a parcel: 201\n${curl(2)}`,
    `# Retry: the same 201, with Idempotency-Replayed: true\n${curl(2)}`,
    `# Another weight under the same key: 422 mismatch\n${curl(5)}`,
  ].join('\n\n')
}

/** Prints each store, and Next.js, as it joins, and one line for all the stores that are missing. */
export async function announce(lineup: Lineup, print: (line: string) => void): Promise<void> {
  async function announceOne(member: Member): Promise<void> {
    const { status, reason } = await lineup.settled(member)
    if (status === 'ready') print(`✓ ${NAMES[member]} is ready`)
    if (status === 'failed') print(`✗ ${NAMES[member]} did not start: ${reason}`)
  }

  const next = announceOne('next')
  await Promise.all(STORE_NAMES.map(announceOne))
  const missing = STORE_NAMES.filter((store) => lineup.availabilityOf(store).status === 'missing')
  const names = missing.map((store) => STORES[store]).join(', ')
  if (missing[0]) print(`– Not found: ${names}. ${lineup.availabilityOf(missing[0]).reason}`)
  await next
}

function summary({ status, passed, total }: Cell): string {
  return status === 'missing' ? 'missing' : `${status === 'passed' ? '✓' : '✗'} ${passed}/${total}`
}

/** One finished cell, with its failures. */
export function cellLines(cell: Cell): string {
  const failures = cell.failures.map(({ name, message }) => `\n  ${name}\n${message.replace(/^/gm, '    ')}`)
  return `${BINDINGS[cell.binding]} on ${STORES[cell.store]}: ${summary(cell)}${failures.join('')}`
}

export function matrixTable(cells: readonly Cell[]): string {
  const rows = BINDING_NAMES.map((binding) => [
    BINDINGS[binding],
    ...cells.filter((cell) => cell.binding === binding).map(summary),
  ])
  return [['', ...Object.values(STORES)], ...rows]
    .map((row) =>
      row
        .map((text) => text.padEnd(COLUMN))
        .join('')
        .trimEnd(),
    )
    .join('\n')
}

/** Whether `--check` succeeds. In CI, a store that was not tested is a failure. */
export function holds(cells: readonly Cell[], { CI }: { readonly CI?: string | undefined }): boolean {
  return cells.every(({ status }) => status === 'passed' || (status === 'missing' && CI !== 'true'))
}
