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

/**
 * Makes a `swap` that hands the calls of one event-loop turn to `send` together. A batch leaves as soon as it
 * has `size` swaps, so that the database works on one while Node fills the next. `send` answers in order, and
 * may be given the same key twice.
 */
export function batchSwaps(
  size: number,
  send: (swaps: readonly Swap[]) => Promise<readonly SwapResult[]>,
): Store['swap'] {
  let waiting: Waiting[] = []
  let scheduled = false

  async function dispatch(batch: readonly Waiting[]): Promise<void> {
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

  function flush(): void {
    const batch = waiting
    waiting = []
    if (batch.length > 0) void dispatch(batch)
  }

  function endTurn(): void {
    scheduled = false
    flush()
  }

  return (row, expected) =>
    new Promise((resolve, reject) => {
      const swap = { row, expected, resolve, reject }
      if (row.value.length > LARGE_VALUE) void dispatch([swap])
      else if (waiting.push(swap) >= size) flush()
      else if (!scheduled) {
        scheduled = true
        setImmediate(endTurn)
      }
    })
}
