import type { Found, Row, Store } from './store.ts'

/** One call to `swap`, waiting in a batch. */
export interface Swap {
  readonly row: Row
  readonly expected: string | null
}

/** What came of one swap in a batch. An `Error` fails that swap alone, and a promise delays it alone. */
export type SwapResult = Found | null | Error | Promise<Found | null>

interface Waiting extends Swap {
  resolve(found: Exclude<SwapResult, Error>): void
  reject(error: unknown): void
}

/** A value longer than this travels alone, so that small writes never wait for it or fail with it. */
export const LARGE_VALUE = 32 * 1024

/** With this many batches unanswered, the database has work enough, and the next one goes on filling. */
const LANES = 2
/** A batch that is this late gives up its lane, so that a dead connection or a locked row holds up no other. */
const LATE_MS = 100

type Send = (swaps: readonly Swap[]) => Promise<readonly SwapResult[]>

/**
 * Makes a `swap` that hands calls to `send` together. A batch leaves as soon as it has `size` swaps, so that the
 * database works on one while Node fills the next, or else at the end of an event-loop turn in which a lane is free.
 * So a database that slows down gets fewer and larger commands. `send` answers in order, and may be given the same
 * key twice.
 */
export function batchSwaps(size: number, send: Send): Store['swap'] {
  let waiting: Waiting[] = []
  let unanswered = 0
  let scheduled = false

  function flush(): void {
    const batch = waiting
    waiting = []
    unanswered++
    let inLane = true
    const leaveLane = (): void => {
      if (inLane) unanswered--
      inLane = false
      clearTimeout(late)
      if (waiting.length > 0) schedule()
    }
    const late = setTimeout(leaveLane, LATE_MS)
    void dispatch(send, batch).then(leaveLane)
  }

  function schedule(): void {
    if (scheduled || unanswered >= LANES) return
    scheduled = true
    setImmediate(endTurn)
  }

  function endTurn(): void {
    scheduled = false
    if (waiting.length > 0 && unanswered < LANES) flush()
  }

  return (row, expected) =>
    new Promise((resolve, reject) => {
      const swap = { row, expected, resolve, reject }
      if (row.value.length > LARGE_VALUE) void dispatch(send, [swap])
      else if (waiting.push(swap) >= size) flush()
      else schedule()
    })
}

async function dispatch(send: Send, batch: readonly Waiting[]): Promise<void> {
  try {
    const results = await send(batch)
    batch.forEach((swap, index) => {
      const result = results[index]
      if (result === undefined) swap.reject(new Error('The store gave no answer for this write.'))
      else if (result instanceof Error) swap.reject(result)
      else swap.resolve(result)
    })
  } catch (error) {
    for (const swap of batch) swap.reject(error)
  }
}
