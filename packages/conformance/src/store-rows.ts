import { createHash, randomUUID } from 'node:crypto'
import type { Found, Row, Store } from '@engang/core/store'
import { expect } from 'vitest'

/** A row with a new revision and, unless given, a new key, so that a store need not be empty. */
export function newRow(fields: Partial<Row> = {}): Row {
  return { key: randomUUID(), revision: randomUUID(), value: `value ${randomUUID()}`, ...fields }
}

/** The next write to a row's key. It inherits no times. */
export function rewrite(row: Row, fields: Partial<Row> = {}): Row {
  return newRow({ key: row.key, ...fields })
}

/** Text that does not compress, the same for one seed. */
export function noise(seed: string, length: number): string {
  const bytes = createHash('shake256', { outputLength: Math.ceil(length * 0.75) }).update(seed)
  return bytes.digest('base64').slice(0, length)
}

/** What core reads of a row. A long value is hashed, so that a failure does not print megabytes. */
export function summary(found: Found | null): Found | null {
  if (found === null) return null
  const { revision, value } = found
  if (value.length <= 1000) return { revision, value }
  return { revision, value: `${value.length} long, ${createHash('sha256').update(value).digest('hex')}` }
}

/** Expects `get` to find this row. */
export async function expectHeld(store: Store, row: Row): Promise<void> {
  expect(summary(await store.get(row.key))).toEqual(summary(row))
}

/** Swaps `row` in for `previous`, and expects both the answer and a later read to show it. */
export async function expectWritten(store: Store, row: Row, previous?: Row): Promise<Row> {
  expect(summary(await store.swap(row, previous?.revision ?? null))).toEqual(summary(row))
  await expectHeld(store, row)
  return row
}

/** Expects a swap to answer with `holder` and leave it in place. */
export async function expectRefused(
  store: Store,
  row: Row,
  expected: string | null,
  holder: Row,
): Promise<void> {
  expect(summary(await store.swap(row, expected))).toEqual(summary(holder))
  await expectHeld(store, holder)
}

/** Sends rows of one key at once. Expects one winner, which every caller is told of, and returns it. */
export async function expectOneWinner(
  store: Store,
  rows: readonly Row[],
  expected: string | null,
): Promise<Row> {
  const answers = await Promise.all(rows.map((row) => store.swap(row, expected)))
  const winners = rows.filter((row, index) => answers[index]?.revision === row.revision)
  const [winner] = winners
  if (!winner || winners.length > 1) return expect.fail(`${winners.length} callers won a race for one key.`)
  expect(answers.map(summary)).toEqual(rows.map(() => summary(winner)))
  await expectHeld(store, winner)
  return winner
}
