import { randomUUID } from 'node:crypto'
import type { Store } from '@engang/core/store'
import { it } from 'vitest'
import {
  expectHeld,
  expectOneWinner,
  expectRefused,
  expectWritten,
  newRow,
  noise,
  rewrite,
} from './store-rows.ts'

/** Texts that some database or query language folds together, trims, cuts short or reads as syntax. */
export const AWKWARD_TEXTS: readonly string[] = [
  ...['a', 'A', 'a ', ' a', 'a\0', 'a\0b', '\0', '\\0', '\\u0000', '\x01', '\x010', '\n', '\r\n', '\t'],
  ...['\u00e9', 'e\u0301', 'e', 'ß', 'ss', '\ufeff', '\ufffd', '\uffff', '\u2028', '📦', '📮', '鍵'],
  ...['*', '?', '[a]', '.*', '^a$', '%', '_', '%00', '\\', '\\\\', '\\x00', '/', '#', '#0', ':', ',', '|'],
  ...["'", '"', "'; --", '$', '$1', '$value', '{"$ne":null}', '{}', '{a}', '{a}b', '}{', 'a.b'],
  ...['__proto__', 'constructor', 'null', 'NULL', '0', '1', '01', '1.0'],
]

/** An 8 MiB binary result after base64, encryption and base64 again. */
const LARGEST = 15_000_000

/** Keys and values are any Unicode text, of any size that core makes. */
export function textLaws(store: () => Store): void {
  async function expectDistinct(keys: readonly string[]): Promise<void> {
    const rows = await Promise.all(keys.map((key) => expectWritten(store(), newRow({ key }))))
    await Promise.all(rows.map((row) => expectWritten(store(), rewrite(row), row)))
  }

  it('keeps keys apart that differ only in case, normalisation, NUL or special characters', async () => {
    const unique = randomUUID()
    await expectDistinct(AWKWARD_TEXTS.flatMap((text) => [unique + text, text + unique]))
  })

  it('keeps keys of 1,000 bytes apart that differ only at the end', async () => {
    const unique = randomUUID()
    const fillers = [noise('key', 963), '鍵'.repeat(321), '\0'.repeat(963), '\\'.repeat(963)]
    await expectDistinct(fillers.flatMap((filler) => [`${unique}${filler}a`, `${unique}${filler}b`]))
  })

  it('gives back any value unchanged, NUL, newlines and the empty one included', async () => {
    await Promise.all(
      ['', AWKWARD_TEXTS.join(''), ...AWKWARD_TEXTS].map(async (value) => {
        const row = await expectWritten(store(), newRow({ value }))
        await expectRefused(store(), rewrite(row), null, row)
      }),
    )
  })

  it('holds a 15 MB value, and answers a refused swap with all of it', async () => {
    const claim = await expectWritten(store(), newRow())
    const large = await expectWritten(store(), rewrite(claim, { value: noise('largest', LARGEST) }), claim)
    await expectRefused(store(), rewrite(claim), null, large)
  })

  it('gives back large multibyte values unchanged, wherever a character falls', async () => {
    for (const lead of ['', 'a']) {
      await expectWritten(store(), newRow({ value: lead + '📦'.repeat(300_000) }))
    }
    await expectWritten(store(), newRow({ value: '鍵'.repeat(150_000) }))
    await expectWritten(store(), newRow({ value: '\ufeff\0é\n'.repeat(150_000) }))
  })

  it('replaces a large value with a small one, and back', async () => {
    let row = await expectWritten(store(), newRow({ value: noise('first', 1_300_000) }))
    for (const length of [10, 900_000, 500_000, 0]) {
      row = await expectWritten(store(), rewrite(row, { value: noise(`${length}`, length) }), row)
    }
  })

  it('keeps a large value whole when large writes race, are sent again or are refused', async () => {
    const claim = await expectWritten(store(), newRow())
    const rows = ['a', 'b', 'c'].map((seed) => rewrite(claim, { value: noise(seed, 900_000) }))
    const winner = await expectOneWinner(store(), rows, claim.revision)
    for (const row of rows) await expectRefused(store(), row, claim.revision, winner)
  })

  it('writes small rows and a large one in the same turn', async () => {
    const rows = Array.from({ length: 21 }, (_, index) =>
      newRow(index === 10 ? { value: noise('beside', 2_000_000) } : {}),
    )
    await Promise.all(rows.map((row) => store().swap(row, null)))
    for (const row of rows) await expectHeld(store(), row)
  })
}
