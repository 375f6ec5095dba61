import {
  batchSwaps,
  type Found,
  LARGE_VALUE,
  type Store,
  type Swap,
  type SwapResult,
} from '@engang/core/store'
import type { BulkWriteOptions, ClientSession } from 'mongodb'
import { read, swapAlone } from './alone.ts'
import { fieldsOf } from './document.ts'
import type { Link } from './link.ts'
import { BRIEF_MS } from './pace.ts'

/** Half of 64 requests in flight, so that MongoDB commits one batch while Node fills the next. */
const BATCH = 32
/** Each unanswered command takes a connection, and with it a thread of the server. */
const LANES = 2

type Send = (swaps: readonly Swap[]) => Promise<SwapResult[]>

/** Sends swaps in one command, and gives how many it wrote. */
type Bulk = (link: Link, swaps: readonly Swap[], options: BulkWriteOptions) => Promise<number>

/** Makes a `swap` that shares commands. One that gets no answer there goes on alone, and holds up no other. */
export function batchedSwap(link: Link): Store['swap'] {
  const insert = batchedBy((swaps) => insertAll(link, swaps))
  const replace = batchedBy((swaps) => writeAll(link, swaps, replaceMany))

  function batchedBy(send: Send): Store['swap'] {
    const sendAny: Send = (swaps) =>
      swaps.length === 1 ? Promise.all(swaps.map((swap) => swapAlone(link, swap))) : send(swaps)
    return batchSwaps(BATCH, sendAny, LANES)
  }

  return (row, expected) => (expected === null ? insert : replace)(row, expected)
}

/**
 * Reading first answers all replays at once and leaves plain inserts, which cost the server far less than
 * upserts or duplicate-key errors do.
 */
async function insertAll(link: Link, swaps: readonly Swap[]): Promise<SwapResult[]> {
  return answer(swaps, await readAll(link, swaps), (fresh) => writeAll(link, fresh, insertMany))
}

const insertMany: Bulk = async ({ rows }, swaps, options) => {
  const documents = swaps.map(({ row }) => ({ _id: row.key, ...fieldsOf(row) }))
  return (await rows.insertMany(documents, options)).insertedCount
}

const replaceMany: Bulk = async ({ rows }, swaps, options) => {
  const writes = swaps.map(({ row, expected }) => ({
    replaceOne: { filter: { _id: row.key, revision: String(expected) }, replacement: fieldsOf(row) },
  }))
  return (await rows.bulkWrite(writes, options)).matchedCount
}

/**
 * A bulk write cannot skip a document that a transaction holds, so it has a time limit. And it tells only how many it
 * wrote: if that is not all, or it failed, a read answers for those that have landed or were refused.
 */
async function writeAll(link: Link, swaps: readonly Swap[], bulk: Bulk): Promise<SwapResult[]> {
  const maxTimeMS = link.pace.limit(BRIEF_MS)
  const written = await bulk(link, swaps, { ordered: false, maxTimeMS }).catch(() => 0)
  if (written === swaps.length) return swaps.map(({ row }) => row)
  return answer(swaps, await readAllAfresh(link, swaps), async (unwritten) => {
    // A server that has slowed down is helped by one more batch. Otherwise one of these is to blame.
    const hasSlowed = link.pace.limit(BRIEF_MS) > 1.5 * maxTimeMS
    return hasSlowed ? writeAll(link, unwritten, bulk) : unwritten.map((swap) => swapAlone(link, swap))
  })
}

/** Answers each swap with the row that is there, unless it is the row expected. `write` answers the others. */
async function answer(
  swaps: readonly Swap[],
  held: ReadonlyMap<string, Found>,
  write: Send,
): Promise<SwapResult[]> {
  const answers = swaps.map(({ row, expected }) => {
    const found = held.get(row.key)
    return found?.revision === expected ? undefined : found
  })
  const open = swaps.filter((_, index) => !answers[index])
  const written = open.length > 0 ? await write(open) : []
  return answers.map((found) => found ?? (written.shift() as SwapResult))
}

/** Waits once for a majority to have all that the primary has. The session makes the read that follows see that. */
async function readAllAfresh(link: Link, swaps: readonly Swap[]): Promise<Map<string, Found>> {
  return link.client.withSession({ causalConsistency: true }, async (session) => {
    await read(link, '', session)
    return readAll(link, swaps, session)
  })
}

/** Leaves large values out, so that small answers never wait for them. */
async function readAll(
  { rows }: Link,
  swaps: readonly Swap[],
  session?: ClientSession,
): Promise<Map<string, Found>> {
  const filter = {
    _id: { $in: swaps.map(({ row }) => row.key) },
    $expr: { $lte: [{ $strLenBytes: '$value' }, LARGE_VALUE] },
  }
  const documents = await rows.find(filter, { readConcern: { level: 'majority' }, session }).toArray()
  return new Map(documents.map(({ _id, revision, value }) => [_id, { revision, value }]))
}
