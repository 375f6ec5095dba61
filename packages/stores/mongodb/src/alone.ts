import { setTimeout as sleep } from 'node:timers/promises'
import type { Found, Row, Swap } from '@engang/core/store'
import type { ClientSession, ReplaceOptions } from 'mongodb'
import { fieldsOf, type Rows } from './document.ts'

const TIME_LIMIT_EXCEEDED = 50
const DUPLICATE_KEY = 11000

/**
 * How long a write may first wait for a document that a transaction holds. It waits with one of the server's few
 * write tickets, so a handful of long waits would stall every write on the server.
 */
export const BRIEF_MS = 250

/** How long any one operation goes on trying. */
const maxTimeMS = 10_000

/** A slow server still writes this much in a millisecond. */
const CHARACTERS_PER_MS = 4000

const projection = { _id: 0, revision: 1, value: 1 }

/**
 * Reads by an update that changes nothing. That sees the primary's newest row and answers once a majority has it,
 * whereas a majority read can lag after an election and a linearizable one fails on a standalone server.
 */
export function read(rows: Rows, key: string, session?: ClientSession): Promise<Found | null> {
  return rows.findOneAndUpdate({ _id: key }, { $setOnInsert: {} }, { projection, maxTimeMS, session })
}

/** Sends one swap. A write or a replay is one round trip; a refused replacement is two. */
export function swapAlone(
  rows: Rows,
  { row, expected }: Swap,
  session?: ClientSession,
): Promise<Found | null> {
  if (expected === null) return insert(rows, row, session)
  // A transaction never waits for a document: it fails, and the driver starts it again.
  return session ? replace(rows, row, expected, { session }) : replacePatiently(rows, row, expected)
}

async function insert(rows: Rows, row: Row, session: ClientSession | undefined): Promise<Found> {
  const options = { upsert: true, returnDocument: 'before', projection, maxTimeMS, session } as const
  try {
    return (await rows.findOneAndUpdate({ _id: row.key }, { $setOnInsert: fieldsOf(row) }, options)) ?? row
  } catch (error) {
    const winner = hasCode(error, DUPLICATE_KEY) && (await read(rows, row.key, session))
    if (!winner) throw error
    return winner
  }
}

async function replace(
  rows: Rows,
  row: Row,
  expected: string,
  options: ReplaceOptions,
): Promise<Found | null> {
  const { matchedCount } = await rows.replaceOne({ _id: row.key, revision: expected }, fieldsOf(row), options)
  return matchedCount === 1 ? row : read(rows, row.key, options.session)
}

/** Waits for a held document in Node, with short tries between long pauses. */
async function replacePatiently(rows: Rows, row: Row, expected: string): Promise<Found | null> {
  const deadline = performance.now() + maxTimeMS
  let waitMs = BRIEF_MS
  for (;;) {
    try {
      const limitMs = Math.ceil(waitMs + row.value.length / CHARACTERS_PER_MS)
      return await replace(rows, row, expected, { maxTimeMS: limitMs })
    } catch (error) {
      if (!hasCode(error, TIME_LIMIT_EXCEEDED) || performance.now() > deadline) throw error
    }
    // The write may have landed and been slow to replicate. And as no lock delays a read, its time shows how long
    // a write needs now, so that a server that is merely busy still gets enough.
    const start = performance.now()
    const found = await read(rows, row.key)
    if (found?.revision !== expected) return found
    waitMs = 5 + 2 * (performance.now() - start)
    await sleep(BRIEF_MS * (1 + 3 * Math.random()))
  }
}

function hasCode(error: unknown, code: number): boolean {
  return error instanceof Error && 'code' in error && error.code === code
}
