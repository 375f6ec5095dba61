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

/** The longest that a batch waits for a lane, so that a dead connection or a locked row holds up no other. */
const LONGEST_WAIT_MS = 100

type Send = (swaps: readonly Swap[]) => Promise<readonly SwapResult[]>

/**
 * Makes a `swap` that hands the calls of one event-loop turn to `send` together. A batch leaves as soon as it
 * has `size` swaps, so that the database works on one while Node fills the next. `send` answers in order, and
 * may be given the same key twice.
 *
 * While `lanes` batches are unanswered, the next goes on filling, so a database that slows down gets fewer and
 * larger commands. Default: no limit, which suits commands that share one connection.
 */
export function batchSwaps(size: number, send: Send, lanes = Number.POSITIVE_INFINITY): Store['swap'] {
  const unanswered = new Set<symbol>()
  let waiting: Waiting[] = []
  let scheduled = false
  let patience: NodeJS.Timeout | undefined

  function flush(): void {
    const batch = waiting
    const lane = Symbol()
    waiting = []
    clearTimeout(patience)
    patience = undefined
    unanswered.add(lane)
    void dispatch(send, batch).then(() => {
      unanswered.delete(lane)
      if (patience) schedule()
    })
  }

  function schedule(): void {
    if (!scheduled) setImmediate(endTurn)
    scheduled = true
  }

  function endTurn(): void {
    scheduled = false
    if (waiting.length === 0) return
    if (unanswered.size < lanes) flush()
    else patience ??= setTimeout(stopWaiting, LONGEST_WAIT_MS)
  }

  function stopWaiting(): void {
    unanswered.clear()
    flush()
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
