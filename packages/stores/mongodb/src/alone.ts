import { setTimeout as sleep } from 'node:timers/promises'
import type { Found, Row, Swap } from '@engang/core/store'
import type { ClientSession, ReplaceOptions } from 'mongodb'
import { fieldsOf } from './document.ts'
import type { Link } from './link.ts'
import { BRIEF_MS, LONGEST_MS } from './pace.ts'

const TIME_LIMIT_EXCEEDED = 50
const DUPLICATE_KEY = 11000

/** How long a write waits for a document that it has found held before. */
const GLANCE_MS = 5

/** A slow server still writes this much in a millisecond. */
const CHARACTERS_PER_MS = 4000

const FINDING = { projection: { _id: 0, revision: 1, value: 1 }, maxTimeMS: LONGEST_MS }

/**
 * Reads by an update that changes nothing. That sees the primary's newest row and answers once a majority has it,
 * whereas a majority read can lag after an election and a linearizable one fails on a standalone server.
 */
export function read({ rows, pace }: Link, key: string, session?: ClientSession): Promise<Found | null> {
  return pace.measure(rows.findOneAndUpdate({ _id: key }, { $setOnInsert: {} }, { ...FINDING, session }))
}

/** Sends one swap. A write or a replay is one round trip; a refused replacement is two. */
export function swapAlone(
  link: Link,
  { row, expected }: Swap,
  session?: ClientSession,
): Promise<Found | null> {
  if (expected === null) return insert(link, row, session)
  // A transaction never waits for a document: it fails, and the driver starts it again.
  return session ? replace(link, row, expected, { session }) : replacePatiently(link, row, expected)
}

async function insert(link: Link, row: Row, session: ClientSession | undefined): Promise<Found> {
  const options = { ...FINDING, upsert: true, returnDocument: 'before', session } as const
  try {
    const upsert = link.rows.findOneAndUpdate({ _id: row.key }, { $setOnInsert: fieldsOf(row) }, options)
    return (await link.pace.measure(upsert)) ?? row
  } catch (error) {
    const winner = hasCode(error, DUPLICATE_KEY) && (await read(link, row.key, session))
    if (!winner) throw error
    return winner
  }
}

async function replace(
  link: Link,
  row: Row,
  expected: string,
  options: ReplaceOptions,
): Promise<Found | null> {
  const filter = { _id: row.key, revision: expected }
  const { matchedCount } = await link.rows.replaceOne(filter, fieldsOf(row), options)
  return matchedCount === 1 ? row : read(link, row.key, options.session)
}

/** Waits for a held document in Node, with short tries between long pauses. */
async function replacePatiently(link: Link, row: Row, expected: string): Promise<Found | null> {
  const deadline = performance.now() + LONGEST_MS
  for (let waitMs = BRIEF_MS; ; waitMs = GLANCE_MS) {
    try {
      const maxTimeMS = link.pace.limit(waitMs + row.value.length / CHARACTERS_PER_MS)
      return await replace(link, row, expected, { maxTimeMS })
    } catch (error) {
      if (!hasCode(error, TIME_LIMIT_EXCEEDED) || performance.now() > deadline) throw error
    }
    // The write may have landed and been slow to replicate.
    const found = await read(link, row.key)
    if (found?.revision !== expected) return found
    await sleep(BRIEF_MS * (1 + 3 * Math.random()))
  }
}

function hasCode(error: unknown, code: number): boolean {
  return error instanceof Error && 'code' in error && error.code === code
}
