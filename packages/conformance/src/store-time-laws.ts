import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Row, Store } from '@engang/core/store'
import { expect, it } from 'vitest'
import { expectHeld, expectRefused, expectWritten, newRow, noise, rewrite } from './store-rows.ts'
import { AWKWARD_TEXTS } from './store-text-laws.ts'

const HOUR = 3_600_000

/** The latest time that a `Date` can hold. */
const END_OF_TIME = 8_640_000_000_000_000

/** `dueAt` lists a key, and `purgeAt` alone lets a row go. */
export function timeLaws(store: () => Store): void {
  /** Expects that, of the keys in `among`, just those of `rows` come to be listed: `due` may lag. */
  async function expectDue(time: number, among: readonly Row[], rows: readonly Row[]): Promise<void> {
    const keys = new Set(among.map((row) => row.key))
    async function listed(): Promise<string[]> {
      const found = new Set<string>()
      for await (const key of store().due(time)) if (keys.has(key)) found.add(key)
      return [...found].sort()
    }
    await expect.poll(listed, { timeout: 45_000 }).toEqual(rows.map((row) => row.key).sort())
  }

  it('lists a key from its dueAt on, to the millisecond, and never one without', async () => {
    const dueAt = Date.now()
    const old = await expectWritten(store(), newRow({ dueAt: 0 }))
    const exact = await expectWritten(store(), newRow({ dueAt, purgeAt: dueAt + HOUR }))
    const later = await expectWritten(store(), newRow({ dueAt: dueAt + 1 }))
    const all = [old, exact, later, await expectWritten(store(), newRow({ purgeAt: dueAt + HOUR }))]
    await expectDue(dueAt - 1, all, [old])
    await expectDue(dueAt, all, [old, exact])
    await expectDue(END_OF_TIME, all, [old, exact, later])
  })

  it('sets, moves and clears dueAt with each write', async () => {
    const now = Date.now()
    let row = await expectWritten(store(), newRow())
    for (const dueAt of [now, now + HOUR, now - HOUR, undefined]) {
      row = await expectWritten(store(), rewrite(row, { dueAt }), row)
      await expectDue(now, [row], dueAt !== undefined && dueAt <= now ? [row] : [])
    }
    await expectDue(END_OF_TIME, [row], [])
  })

  it('takes no dueAt from a refused write', async () => {
    const listed = await expectWritten(store(), newRow({ dueAt: 1 }))
    const unlisted = await expectWritten(store(), newRow())
    await expectRefused(store(), rewrite(listed), 'stale', listed)
    await expectRefused(store(), rewrite(unlisted, { dueAt: 1 }), null, unlisted)
    await expectDue(1, [listed, unlisted], [listed])
  })

  it('lists any key exactly as it was written, whatever its value', async () => {
    const rows = [
      ...AWKWARD_TEXTS.map((text) => newRow({ key: text + randomUUID(), value: text, dueAt: 2 })),
      newRow({ key: `${randomUUID()}${'鍵'.repeat(321)}a`, dueAt: 2 }),
      newRow({ revision: 'z'.repeat(64), value: noise('due', 900_000), dueAt: Date.now() }),
    ]
    await Promise.all(rows.map((row) => store().swap(row, null)))
    await expectDue(Date.now(), rows, rows)
  })

  it('lists every due key when they fill many pages and share one dueAt', async () => {
    const rows = Array.from({ length: 1300 }, (_, index) =>
      newRow({ key: randomUUID().padEnd(900, '.'), dueAt: index % 13 === 0 ? undefined : 3 }),
    )
    for (let start = 0; start < rows.length; start += 50) {
      await Promise.all(rows.slice(start, start + 50).map((row) => store().swap(row, null)))
    }
    await expectDue(
      3,
      rows,
      rows.filter((row) => row.dueAt),
    )
  })

  it('goes on working when a caller writes during a listing, and abandons it', async () => {
    const row = await expectWritten(store(), newRow({ dueAt: 0 }))
    await expectDue(0, [row], [row])
    const listing = store().due(0)[Symbol.asyncIterator]()
    expect((await listing.next()).done).toBeFalsy()
    const next = await expectWritten(store(), rewrite(row), row)
    await listing.return?.()
    await expectWritten(store(), rewrite(row), next)
  })

  it('accepts a row whose purgeAt has passed', async () => {
    const row = newRow({ purgeAt: Date.now() - HOUR })
    expect([row.revision, undefined]).toContain((await store().swap(row, null))?.revision)
  })

  it('keeps a row until the purgeAt of its latest write, and for ever without one', async () => {
    const rows = await Promise.all(
      [undefined, Date.now() + HOUR, END_OF_TIME].map((purgeAt) =>
        expectWritten(store(), newRow({ purgeAt })),
      ),
    )
    // A store's own clock cannot be injected, so this one law waits for real time to pass.
    const soon = Date.now() + 2000
    await Promise.all(
      [undefined, soon + HOUR].map(async (purgeAt) => {
        const first = newRow({ purgeAt: soon })
        const second = rewrite(first, { purgeAt })
        await store().swap(first, null)
        // On a stalled machine the first row may rightly be gone already.
        if (!(await store().swap(second, first.revision))) await store().swap(second, null)
        rows.push(second)
      }),
    )
    for (const row of rows) await expectRefused(store(), rewrite(row, { purgeAt: 1 }), null, row)
    await sleep(Math.max(0, soon + 1100 - Date.now()))
    await expectWritten(store(), newRow())
    for (const row of rows) await expectHeld(store(), row)
  })
}
