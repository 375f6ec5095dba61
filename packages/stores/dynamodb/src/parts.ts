import { randomUUID } from 'node:crypto'
import type { Item, Table } from './table.ts'

/*
 * A value too large for one item is an upload: parts under an id that only one call to `swap` uses. They are all
 * written before the row that names the upload, and never change, so a reader has the whole value or none of it.
 */

/** Items stop at 409,600 bytes. This leaves room for the key and the other attributes. */
export const PART_BYTES = 400_000

/** Few enough that a large value leaves most of the SDK's 50 sockets to other requests. */
const PARTS_AT_ONCE = 8

/** Writes `value` in parts, and gives the row that names them. `row` is that row without a value. */
export async function writeParts(
  table: Table,
  row: Item,
  value: string,
  expected: string | null,
): Promise<Item> {
  const bytes = Buffer.from(value)
  const upload = { S: randomUUID() }
  const named = { ...row, upload, parts: { N: String(Math.ceil(bytes.length / PART_BYTES)) } }
  // TTL reclaims a part with its row. One that has no TTL says enough for `reclaim` to judge it.
  const lifetime: Item = row.ttl
    ? { ttl: row.ttl }
    : { rowId: { S: row.id?.S ?? '' }, upload, follows: { S: expected ?? '' } }
  await eachPart(named, (id, index) => {
    const data = { B: bytes.subarray(index * PART_BYTES, (index + 1) * PART_BYTES) }
    return table.put({ id: { S: id }, data, ...lifetime })
  })
  return named
}

/** The value in the parts that `row` names, or `undefined` if one is gone. */
export async function readParts(table: Table, row: Item): Promise<string | undefined> {
  const parts = await eachPart(row, async (id) => (await table.get(id))?.data?.B)
  return parts.every((part) => part !== undefined) ? Buffer.concat(parts).toString() : undefined
}

/** Deletes the parts of a row that is gone or can no longer land. TTL or `reclaim` gets any that this misses. */
export async function discardParts(table: Table, row: Item): Promise<void> {
  await eachPart(row, (id) => table.delete(id)).catch(() => {})
}

/**
 * Deletes a part with no TTL if no row names it or ever can. While the key is still at the revision that the
 * upload follows, its writer may only be slow, so the part stays.
 */
export async function reclaim(table: Table, { id, rowId, upload, follows }: Item): Promise<void> {
  if (!id?.S || !rowId?.S) return
  const row = await table.get(rowId.S)
  if (row?.upload?.S !== upload?.S && (row?.rev?.S ?? '') !== follows?.S) await table.delete(id.S)
}

async function eachPart<T>(row: Item, act: (id: string, index: number) => Promise<T>): Promise<T[]> {
  const ids = Array.from({ length: Number(row.parts?.N ?? 0) }, (_, index) => `p#${row.upload?.S}#${index}`)
  const results: T[] = []
  for (let start = 0; start < ids.length; start += PARTS_AT_ONCE) {
    const group = ids.slice(start, start + PARTS_AT_ONCE)
    results.push(...(await Promise.all(group.map((id, offset) => act(id, start + offset)))))
  }
  return results
}
