/** How long any one operation goes on trying. */
export const LONGEST_MS = 10_000

/**
 * How long a write may first wait for a document that a transaction holds. It waits with one of the server's few
 * write tickets, so a handful of long waits would stall every write on the server.
 */
export const BRIEF_MS = 250

/** A busy server's times scatter by about this factor. */
const MARGIN = 4
/** A slow answer counts half as much after this long. */
const HALF_LIFE_MS = 2_000

/**
 * How slow the server is now. A time limit cannot tell a held document from a busy server, and a fixed one would
 * answer an overload by sending every write again.
 */
export class Pace {
  #slowestMs = 0
  #measuredAt = 0

  /** Times a majority write that no held document delays. */
  async measure<T>(command: Promise<T>): Promise<T> {
    const start = performance.now()
    try {
      return await command
    } finally {
      const now = performance.now()
      this.#slowestMs = Math.max(Math.min(now - start, LONGEST_MS), this.#neededMs(now))
      this.#measuredAt = now
    }
  }

  /** The `maxTimeMS` that gives a write the time that the server needs, and `waitMs` more. */
  limit(waitMs: number): number {
    return Math.ceil(Math.min(waitMs + MARGIN * this.#neededMs(performance.now()), LONGEST_MS))
  }

  #neededMs(now: number): number {
    return this.#slowestMs / 2 ** ((now - this.#measuredAt) / HALF_LIFE_MS)
  }
}
