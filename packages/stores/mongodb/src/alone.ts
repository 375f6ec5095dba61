import type { Found, Swap } from '@engang/core/store'
import type { ClientSession } from 'mongodb'
import { fieldsOf, type Rows } from './document.ts'

const DUPLICATE_KEY = 11000

/** A write to a document that a transaction holds keeps a connection while it waits, so the wait has an end. */
const maxTimeMS = 10_000

const projection = { _id: 0, revision: 1, value: 1 }

/**
 * Reads by an update that changes nothing. That sees the primary's newest row and answers once a majority has it,
 * whereas a majority read can lag after an election and a linearizable one fails on a standalone server.
 */
export function read(rows: Rows, key: string, session?: ClientSession): Promise<Found | null> {
  return rows.findOneAndUpdate({ _id: key }, { $setOnInsert: {} }, { projection, maxTimeMS, session })
}

/** Sends one swap. Only a refused replacement, or an insert that lost a race, needs a second round trip. */
export async function swapAlone(rows: Rows, swap: Swap, session?: ClientSession): Promise<Found | null> {
  const { row, expected } = swap
  if (expected === null) {
    try {
      const options = { upsert: true, returnDocument: 'before', projection, maxTimeMS, session } as const
      return (await rows.findOneAndUpdate({ _id: row.key }, { $setOnInsert: fieldsOf(row) }, options)) ?? row
    } catch (error) {
      if (!(error instanceof Error && 'code' in error && error.code === DUPLICATE_KEY)) throw error
      const winner = await read(rows, row.key, session)
      if (winner === null) throw error
      return winner
    }
  }
  const filter = { _id: row.key, revision: expected }
  const { matchedCount } = await rows.replaceOne(filter, fieldsOf(row), { maxTimeMS, session })
  return Number(matchedCount) === 1 ? row : read(rows, row.key, session)
}
