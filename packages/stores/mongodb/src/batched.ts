import {
  batchSwaps,
  type Found,
  LARGE_VALUE,
  type Store,
  type Swap,
  type SwapResult,
} from '@engang/core/store'
import { BRIEF_MS, read, swapAlone } from './alone.ts'
import { fieldsOf, type Rows } from './document.ts'

/** Half of 64 requests in flight, so that MongoDB commits one batch while Node fills the next. */
const BATCH = 32

/** A batch cannot skip a document that a transaction holds. After this long it gives up, and its swaps go alone. */
const BULK = { ordered: false, maxTimeMS: BRIEF_MS }

/** Makes a `swap` that shares commands. One that gets no answer there goes on alone, and holds up no other. */
export function batchedSwap(rows: Rows): Store['swap'] {
  const [insert, replace] = [batchedBy(insertAll), batchedBy(replaceAll)]

  function batchedBy(send: typeof insertAll): Store['swap'] {
    return batchSwaps(BATCH, async (swaps) =>
      swaps.length === 1 ? swaps.map((swap) => swapAlone(rows, swap)) : send(rows, swaps),
    )
  }

  return (row, expected) => (expected === null ? insert : replace)(row, expected)
}

/**
 * Reading first answers all replays at once and leaves plain inserts, which cost the server far less than
 * upserts or duplicate-key errors do.
 */
async function insertAll(rows: Rows, swaps: readonly Swap[]): Promise<SwapResult[]> {
  const held = await readAll(rows, swaps)
  const fresh = swaps.filter(({ row }) => !held.has(row.key))
  const documents = fresh.map(({ row }) => ({ _id: row.key, ...fieldsOf(row) }))
  const inserted =
    fresh.length > 0 ? await rows.insertMany(documents, BULK).catch(() => undefined) : undefined
  const resultOf = await outcome(rows, fresh, inserted?.insertedCount ?? 0)
  return swaps.map((swap) => held.get(swap.row.key) ?? resultOf(swap))
}

async function replaceAll(rows: Rows, swaps: readonly Swap[]): Promise<SwapResult[]> {
  const writes = swaps.map(({ row, expected }) => ({
    replaceOne: { filter: { _id: row.key, revision: String(expected) }, replacement: fieldsOf(row) },
  }))
  const replaced = await rows.bulkWrite(writes, BULK).catch(() => undefined)
  return swaps.map(await outcome(rows, swaps, replaced?.matchedCount ?? 0))
}

/**
 * A bulk write tells only how many it wrote. If that is not all, or it failed, a read shows which have landed,
 * and each of the others gets an answer or an error of its own.
 */
async function outcome(
  rows: Rows,
  swaps: readonly Swap[],
  written: number,
): Promise<(swap: Swap) => SwapResult> {
  if (written === swaps.length) return ({ row }) => row
  // Where a majority is slow to confirm, this waits for it once, and spares every swap from going alone.
  await read(rows, '')
  const held = await readAll(rows, swaps)
  return (swap) => (held.get(swap.row.key)?.revision === swap.row.revision ? swap.row : swapAlone(rows, swap))
}

/** Leaves large values out, so that small answers never wait for them. */
async function readAll(rows: Rows, swaps: readonly Swap[]): Promise<Map<string, Found>> {
  const filter = {
    _id: { $in: swaps.map(({ row }) => row.key) },
    $expr: { $lte: [{ $strLenBytes: '$value' }, LARGE_VALUE] },
  }
  const documents = await rows.find(filter, { readConcern: { level: 'majority' } }).toArray()
  return new Map(documents.map(({ _id, revision, value }) => [_id, { revision, value }]))
}
