import type { Row, Store } from '@engang/core/store'
import { expect, it } from 'vitest'
import {
  expectHeld,
  expectOneWinner,
  expectRefused,
  expectWritten,
  newRow,
  rewrite,
  summary,
} from './store-rows.ts'

function rivals(row: Row, count: number): Row[] {
  return Array.from({ length: count }, () => rewrite(row))
}

/** A key is a compare-and-swap cell, under races and re-sends. */
export function swapLaws(store: () => Store): void {
  it('finds nothing under a key that was never written', async () => {
    expect(await store().get(newRow().key)).toBeNull()
  })

  it('creates a row, and replaces it when the revision is the expected one', async () => {
    const first = await expectWritten(store(), newRow())
    await expectWritten(store(), rewrite(first), first)
  })

  it('refuses to create a row that exists, and answers with that row', async () => {
    const first = await expectWritten(store(), newRow())
    await expectRefused(store(), rewrite(first), null, first)
  })

  it('refuses a stale write, and answers with the newer row', async () => {
    const first = await expectWritten(store(), newRow())
    const second = await expectWritten(store(), rewrite(first), first)
    await expectRefused(store(), rewrite(first), first.revision, second)
  })

  it('writes nothing when a revision is expected and the key has no row', async () => {
    const row = newRow()
    expect(await store().swap(row, 'gone')).toBeNull()
    expect(await store().get(row.key)).toBeNull()
    await expectWritten(store(), row)
  })

  it('compares revisions whole and exactly', async () => {
    const row = await expectWritten(store(), newRow({ revision: 'Ab.1-_' }))
    for (const near of ['A', 'Ab.1-', 'Ab.1-_0', 'ab.1-_', 'Abx1-_', 'Ab.1-x', 'b.1-_']) {
      await expectRefused(store(), rewrite(row), near, row)
    }
    const one = await expectWritten(store(), rewrite(row, { revision: '1' }), row)
    for (const near of ['01', '1.0', '1e0']) await expectRefused(store(), rewrite(row), near, one)
  })

  it('takes any revision of 1 to 64 characters', async () => {
    let row = await expectWritten(store(), newRow())
    for (const revision of ['0', '-', '.', 'null', 'z'.repeat(64), '_']) {
      row = await expectWritten(store(), rewrite(row, { revision }), row)
    }
  })

  it('answers a write that is sent again with that same write', async () => {
    const first = await expectWritten(store(), newRow())
    await expectWritten(store(), first)
    const second = await expectWritten(store(), rewrite(first), first)
    await expectWritten(store(), second, first)
  })

  it('answers both copies of a write that is sent twice at once with that write', async () => {
    const row = newRow()
    const answers = await Promise.all([store().swap(row, null), store().swap(row, null)])
    expect(answers.map(summary)).toEqual([summary(row), summary(row)])
  })

  it('does not let a write that is sent again undo a later one', async () => {
    const first = await expectWritten(store(), newRow())
    const second = await expectWritten(store(), rewrite(first), first)
    const third = await expectWritten(store(), rewrite(first), second)
    await expectRefused(store(), first, null, third)
    await expectRefused(store(), second, first.revision, third)
  })

  it.each([2, 50])('lets one of %i callers in one turn create a row, and one replace it', async (count) => {
    const created = await expectOneWinner(store(), rivals(newRow(), count), null)
    await expectOneWinner(store(), rivals(created, count), created.revision)
  })

  it('has one winner per key when many keys are raced for at once', async () => {
    await Promise.all(Array.from({ length: 20 }, () => expectOneWinner(store(), rivals(newRow(), 3), null)))
  })

  it('loses no update when callers count up by compare-and-swap', async () => {
    const counter = await expectWritten(store(), newRow({ value: '0' }))
    async function addFive(): Promise<void> {
      let seen = await store().get(counter.key)
      for (let added = 0; added < 5; ) {
        if (!seen) return expect.fail('The row vanished.')
        const next = rewrite(counter, { value: `${Number(seen.value) + 1}` })
        const expected = seen.revision
        seen = await store().swap(next, expected)
        if (seen?.revision === next.revision) added++
        else expect(seen?.revision).not.toBe(expected)
      }
    }
    await Promise.all(Array.from({ length: 6 }, addFive))
    // A store that reads after writing may already see a rival's next write, so a win can go unnoticed.
    expect(Number((await store().get(counter.key))?.value)).toBeGreaterThanOrEqual(30)
  })

  it('gives each swap its own answer when one turn mixes every outcome', async () => {
    const held = await Promise.all(Array.from({ length: 40 }, () => expectWritten(store(), newRow())))
    const cases = held.map((old, index) => {
      const next = rewrite(old)
      const fresh = newRow()
      if (index % 5 === 0) return { row: next, expected: old.revision, answer: next }
      if (index % 5 === 1) return { row: next, expected: null, answer: old }
      if (index % 5 === 2) return { row: next, expected: 'stale', answer: old }
      if (index % 5 === 3) return { row: fresh, expected: old.revision, answer: null }
      return { row: fresh, expected: null, answer: fresh }
    })
    const answers = await Promise.all(cases.map(({ row, expected }) => store().swap(row, expected)))
    expect(answers.map(summary)).toEqual(cases.map(({ answer }) => summary(answer)))
    for (const { answer } of cases) if (answer) await expectHeld(store(), answer)
  })
}
