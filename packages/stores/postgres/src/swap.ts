import { setTimeout as sleep } from 'node:timers/promises'
import { batchSwaps, type Found, type Store, type Swap, type SwapResult } from '@engang/core/store'
import { isRefusal, type Query, textOf } from './query.ts'
import type { Sql } from './sql.ts'

/** A swap that was not written, and what its key held. */
interface Unwritten {
  index: number
  revision: string | null
  value: Uint8Array | null
}

/** Pauses before each try at a locked row. They pass in Node: a wait in the server would take up the pool. */
const PAUSES_MS = [0, 2, 5, 10, 25, 50, 100, ...Array<number>(20).fill(250)]

/** Half of 64 requests in flight, so that PostgreSQL commits one batch while Node fills the next. */
const BATCH = 32
/** Each unanswered statement takes a connection from the application's pool. */
const LANES = 2

/** A swap has no answer, and wrote nothing, if its row was locked, changed meanwhile, or is too large for a batch. */
type Answer = Found | null | undefined

/** Makes a `swap` that shares statements. One that gets no answer there goes on alone, and holds up no other. */
export function batchedSwap(query: Query, sql: Sql): Store['swap'] {
  async function sendBatch(swaps: readonly Swap[]): Promise<SwapResult[]> {
    const answers = await send(query, sql, swaps).catch((error: unknown): Answer[] => {
      // The statement was undone as a whole, and one swap may be to blame.
      if (isRefusal(error)) return []
      throw error
    })
    return swaps.map((swap, index) => {
      const answer = answers[index]
      return answer === undefined ? swapAlone(query, sql, swap) : answer
    })
  }

  const insert = batchSwaps(BATCH, sendBatch, LANES)
  const replace = batchSwaps(BATCH, sendBatch, LANES)
  return (row, expected) => (expected === null ? insert : replace)(row, expected)
}

/** Sends one swap until it has an answer. */
export async function swapAlone(query: Query, sql: Sql, swap: Swap): Promise<Found | null> {
  for (const pause of PAUSES_MS) {
    if (pause > 0) await sleep(pause)
    const [answer] = await send(query, sql, [swap])
    if (answer !== undefined) return answer
  }
  throw new Error(`Another transaction has held this key's row in ${sql.table} for over 5 seconds.`)
}

/** Either all of `swaps` expect no row, or none does. */
async function send(query: Query, sql: Sql, swaps: readonly Swap[]): Promise<Answer[]> {
  const statement = swaps[0]?.expected === null ? sql.insert : sql.replace
  const answers: Answer[] = swaps.map((swap) => swap.row)
  for (const { index, revision, value } of await query<Unwritten>({ ...statement, values: columns(swaps) })) {
    if (revision === swaps[index]?.expected) answers[index] = undefined
    else if (revision === null) answers[index] = null
    else answers[index] = value === null ? undefined : { revision, value: textOf(value) }
  }
  return answers
}

function columns(swaps: readonly Swap[]): unknown[] {
  const values = swaps.map(({ row }) => Buffer.from(row.value))
  let end = 0
  return [
    swaps.map(({ row }) => Buffer.from(row.key)),
    swaps.map(({ row }) => row.revision),
    swaps.map(({ expected }) => expected),
    swaps.map(({ row }) => row.dueAt ?? null),
    swaps.map(({ row }) => row.purgeAt ?? null),
    values.map(({ length }) => {
      end += length
      return end - length
    }),
    values.map(({ length }) => length),
    Buffer.concat(values),
  ]
}
